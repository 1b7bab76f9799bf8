/** @import { GameFeed } from '../api/feed.js' */
import { h, redraw } from '../ui/dom.js';
import { confirmed } from '../ui/feedback.js';
import { button } from '../ui/widgets.js';
import { command } from './commands.js';
import { isSolo, mySeats } from './seats.js';

/** Pausing, resigning and cancelling, each shown only while it is allowed. @param {GameFeed} feed */
export function tableActions(feed) {
  const element = h('div', { class: 'buttons' });
  const resign = async () => {
    const isSure = await confirmed('Resign this game?', 'You will be placed below everyone who stays.', 'Resign');
    if (isSure) await command(feed, 'resign');
  };
  const cancel = async () => {
    const isSure = await confirmed('Cancel this game?', 'It will count for nothing.', 'Cancel the game');
    if (isSure) await command(feed, 'cancel');
  };
  return {
    element,
    update() {
      const { game } = feed;
      const isPlaying = mySeats(game).length > 0 && (game.status === 'playing' || game.status === 'paused');
      const canPause = isPlaying && game.status === 'playing' && !game.rated;
      const canResign = isPlaying && mySeats(game).length < game.seats.length;
      const isFresh = feed.versions.filter(({ board }) => board).length === 1;
      const canCancel = isPlaying && (isSolo(game) || isFresh);
      redraw(element, [canPause, canResign, canCancel], () => [
        canPause && button('Pause', () => command(feed, 'pause')),
        canResign && button('Resign', resign),
        canCancel && button('Cancel game', cancel),
      ]);
    },
  };
}
