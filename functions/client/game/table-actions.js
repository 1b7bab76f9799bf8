/** @import { GameFeed } from '../api/feed.js' */
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { patch } from '../ui/patch.js';
import { confirmed } from '../ui/feedback.js';
import { button } from '../ui/widgets.js';
import { command } from './commands.js';
import { goesOnWithout, isSolo, myPartners, mySeats, seatsOf } from './seats.js';
import { hasBeenPlayed } from './status.js';

/** @param {GameFeed} feed */
export const cancelButton = (feed) =>
  button('Cancel game', async () => {
    const isSure = await confirmed('Cancel this game?', 'It will count for nothing.', 'Cancel the game');
    if (isSure) await command(feed, 'cancel');
  });

/** Pausing, resigning and cancelling, each shown only while it is allowed. @param {GameFeed} feed */
export function tableActions(feed) {
  const element = h('div', { class: 'buttons' });
  const resign = async () => {
    const fate = myPartners(feed.game).length ? 'lose, even if your team wins' : 'be placed below everyone who stays';
    const consequence = goesOnWithout(feed.game, mySeats(feed.game))
      ? `The computer will play your seat. However well it does, you will ${fate}.`
      : `The game will end, and you will ${myPartners(feed.game).length ? 'lose' : fate}.`;
    const isSure = await confirmed('Resign this game?', consequence, 'Resign');
    if (isSure) await command(feed, 'resign');
  };
  return {
    element,
    update() {
      const { game } = feed;
      const isPlaying = mySeats(game).length > 0 && (game.status === 'playing' || game.status === 'paused');
      const canPause = isPlaying && game.status === 'playing' && !game.rated && !game.tournament;
      const canResign = isPlaying && seatsOf(game, myName()).length < game.seats.length;
      const canCancel = isPlaying && !game.tournament && (isSolo(game) || !hasBeenPlayed(feed.versions));
      patch(element, [
        canPause && button('Pause', () => command(feed, 'pause')),
        canResign && button('Resign', resign),
        canCancel && cancelButton(feed),
      ]);
    },
  };
}
