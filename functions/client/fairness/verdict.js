/** @import { GameFeed } from '../api/feed.js' */
/** @import { Kind } from '../types.js' */
/** @import { Tally } from './check.js' */
import { readVersions } from '../api/games.js';
import { notesOn } from '../api/nonces.js';
import { css, h } from '../ui/dom.js';
import { href } from '../ui/router.js';
import { checkDice } from './check.js';

const styles = css`
  .card.dice-verdict {
    padding: 0.5rem 0.8rem;
    font-size: 0.88rem;
    &:has([role='alert']) {
      border: 2px solid var(--urgent);
    }
    summary {
      padding-block: 0.2rem;
      cursor: pointer;
    }
    code {
      display: block;
      margin-top: 0.3rem;
      overflow-wrap: anywhere;
      user-select: all;
    }
  }
`;
document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];

/** Checks the dice of a game that has ended. Null if none were rolled. @param {GameFeed} feed @param {Kind} kind */
export async function diceVerdict({ game, versions: shown }, { faces }) {
  const history = await readVersions(game.id, 1, game.version, { isAnonymous: true });
  const notes = notesOn(game.id).read();
  const found = await checkDice({ game, faces, history, shown, notes });
  const isMismatch = 'mismatch' in found;
  if (!isMismatch && found.rolls === 0) return null;

  const [lead, rest] = isMismatch ? ['The dice do not check out:', `${found.mismatch}.`] : words(found, Boolean(notes));
  const link = new URL(href('game', game.id), location.href);
  return h(
    'section',
    { class: 'card dice-verdict', 'aria-label': 'Check of the dice' },
    h('p', { role: isMismatch && 'alert' }, h('strong', {}, lead), ' ', rest),
    h(
      'details',
      {},
      h('summary', {}, 'How it works'),
      h(
        'p',
        {},
        'The server seals a secret when a game is created, and reveals it at the end. Each roll is worked out from ' +
          'that secret and a random number from the player’s browser. This covers dice, not shuffles or the order ' +
          'of the players. Anybody with the Parlour program can repeat the check:',
      ),
      h(
        'code',
        {},
        `parlour verify '${link}'`,
        notes && /^\w+$/.test(notes.commitment) && ` --commitment ${notes.commitment}`,
      ),
    ),
  );
}

/** @param {Tally} tally @param {boolean} sawCommitment @returns {[lead: string, rest: string]} */
function words({ rolls, ownRolls, strangeNonces }, sawCommitment) {
  const match = `${rolls === 1 ? 'the one roll matches' : `all ${rolls} rolls match`} the server’s secret`;
  if (!sawCommitment) {
    const doubt =
      'This browser has no record of the game in play, so it cannot tell that the secret was fixed in advance.';
    return ['Dice partly checked:', `${match}. ${doubt}`];
  }
  if (strangeNonces > 0) {
    const doubt =
      `But ${strangeNonces} of your turns did not use this browser’s random number. ` +
      'Unless you had already played that on another device, the server may have picked the dice.';
    return ['Dice partly checked:', `${match}. ${doubt}`];
  }
  if (ownRolls === 0) {
    return [
      'Dice checked:',
      `${match}. This browser had no part in any roll, so it cannot tell that nobody picked them.`,
    ];
  }
  const share = ownRolls === rolls ? 'every roll' : `${ownRolls} of them`;
  return [
    'Dice checked:',
    `${match}. This browser’s random numbers went into ${share}, and nobody can pick such a roll.`,
  ];
}
