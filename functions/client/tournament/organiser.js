// What only the organiser can do.

/** @import { Pairing } from '../types.js' */
/** @import { Follower } from './follower.js' */
import { api } from '../api/client.js';
import { h } from '../ui/dom.js';
import { confirmed, openDialog } from '../ui/feedback.js';
import { isFormerPlayer } from '../ui/player-name.js';
import { button, field, form, select, submitButton } from '../ui/widgets.js';
import { plural } from '../ui/words.js';
import { isActive } from './follower.js';

/**
 * Asks for one of several choices, and acts on it.
 * @param {{ title: string, label: string, help: string, verb: string }} words
 * @param {[value: string, label: string][]} choices @param {(value: string) => Promise<unknown>} act
 */
function choose({ title, label, help, verb }, choices, act) {
  const choice = select({ '': 'Choose…' }, '', { required: true });
  choice.append(...choices.map(([value, text]) => h('option', { value }, text)));
  return openDialog(title, (close) =>
    form(
      () => act(choice.value).then(() => close(true)),
      field(label, choice, help),
      h(
        'div',
        { class: 'buttons end' },
        button('Go back', () => close(false)),
        submitButton(verb),
      ),
    ),
  );
}

/** @param {Follower} follower @param {Pairing} pairing */
export function resultButton(follower, { round, gameId, players: [first = '', second], points }) {
  const words = {
    title: second ? `${first} against ${second}` : `${first}’s bye`,
    label: 'Result',
    help: `${points ? 'This corrects the points' : 'This ends the game'}. No rating changes.`,
    verb: 'Set result',
  };
  const results = second
    ? { '1 0': `${first} wins`, '0 1': `${second} wins`, '0.5 0.5': 'A draw', '0 0': 'No points for either' }
    : { '1 0': 'A point', '0.5 0': 'Half a point', '0 0': 'No point' };
  /** @param {string} result */
  const send = (result) => {
    const body = { ...(gameId ? { gameId } : { round, player: first }), points: result.split(' ').map(Number) };
    return follower.change((path) => api('post', '/v1/tournaments/{id}/results', { path, body }));
  };
  const attributes = { class: 'small', 'aria-label': `Set result of ${words.title}` };
  return button(words.verb, () => choose(words, Object.entries(results), send), attributes);
}

/** @param {Follower} follower */
export function startButton(follower) {
  const start = async () => {
    const { players, system } = follower.tournament;
    const lateEntries = system === 'swiss' ? 'Others can join for the first half.' : 'Nobody can join after this.';
    const consequence = `The first games begin at once, and their clocks run. ${lateEntries}`;
    if (!(await confirmed(`Start with ${plural(players, 'player')}?`, consequence, 'Start'))) return;
    await follower.change((path) => api('post', '/v1/tournaments/{id}/start', { path }));
  };
  return button('Start the tournament', start, { class: 'primary' });
}

/** @param {Follower} follower */
export function organiserButtons(follower) {
  if (!isActive(follower.tournament)) return [];
  const remove = () =>
    choose(
      {
        title: 'Remove a player',
        label: 'Player',
        help: 'They lose any game that they are playing, and cannot come back.',
        verb: 'Remove',
      },
      follower.tournament.standings
        .filter(({ name, withdrawnBecause }) => withdrawnBecause !== 'removed' && !isFormerPlayer(name))
        .map(({ name }) => [name, name]),
      (player) => follower.change((path) => api('post', '/v1/tournaments/{id}/remove', { path, body: { player } })),
    );
  const cancel = async () => {
    if (!(await confirmed('Cancel the tournament?', 'It ends for everybody, with no winner.', 'Cancel it'))) return;
    await follower.change((path) => api('post', '/v1/tournaments/{id}/cancel', { path }));
  };
  return [
    follower.tournament.players > 0 && button('Remove a player', remove),
    button('Cancel the tournament', cancel, { class: 'danger' }),
  ];
}
