/** @import { GameFeed } from '../api/feed.js' */
import { titleOf } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { narrowPage } from '../ui/layout.js';
import { patch } from '../ui/patch.js';
import { href, reload } from '../ui/router.js';
import { seatsOf } from './seats.js';
import { resultText } from './status.js';
import { cancelButton } from './table-actions.js';

/** A game that the rules can no longer read, and so has no board and no history. @param {GameFeed} feed */
export async function unreadableGame(feed) {
  const card = h('section', { class: 'card stack', 'aria-live': 'polite' });
  feed.onChange = () => {
    const { game } = feed;
    if (!game.unreadable) return void reload();
    const isOver = game.status === 'finished' || game.status === 'cancelled';
    const headline = isOver ? 'This game was cancelled' : 'This game cannot go on';
    patch(
      card,
      h('h2', {}, game.result ? resultText(game, game.result)[0] : headline),
      h('p', {}, game.unreadable),
      h(
        'div',
        { class: 'buttons' },
        !isOver && seatsOf(game, myName()).length > 0 && cancelButton(feed),
        h('a', { class: 'button', href: href('games') }, 'My games'),
      ),
    );
  };
  feed.onChange();
  return narrowPage(await titleOf(feed.game.kind), card);
}
