/** @import { Child } from '../ui/dom.js' */
/** @import { KitFor, Schemas } from '../types.js' */
import { at, box, path, scenery, surface, text } from '../draw/parts.js';
import { stepMs } from '../draw/race.js';
import { arrange, badge, piece, shape } from '../draw/tokens.js';
import { css, fill, h, redraw, set, svg } from '../ui/dom.js';
import { button } from '../ui/widgets.js';
import { plural } from '../ui/words.js';

const [SIZE, DEPTH, WIDTH, BAND] = [1000, 131, 82, 28];
const [SQUARES, JAIL] = [40, 10];
/** The number of the Get Out of Jail Free card in each deck. */
const JAIL_CARDS = { chance: 9, chest: 11 };

/** @typedef {Schemas['MonopolyBoard']} Board */
/** @typedef {Schemas['MonopolyMove']} Move */
/** @typedef {Schemas['MonopolyLayout']['squares'][number]} Square */

/** Line drawings about 40 units across, by kind of square. @type {Partial<Record<Square['kind'], string>>} */
const PICTURES = {
  go: 'M20 0h-40m14-14-14 14 14 14',
  chest: 'M-18 14V-4q0-10 10-10H8q10 0 10 10v18zM-18-1h36M0-4v9',
  chance: 'M-10-8c0-14 21-14 21 0C11 0 0-1 0 8m0 9v.5',
  tax: 'M-14 16 14-16M-10-16a6 6 0 1 0 .1 0M10 4a6 6 0 1 0 .1 0',
  railroad: 'M-13 10v-22q0-5 5-5H8q5 0 5 5v22zM-13-3h26M-6 4h.1M6 4h.1M-7 10l-7 8M7 10l7 8',
  utility: 'M4-19-12 3H-1l-3 16L12-3H1z',
  jail: 'M-18-18h36v36h-36zM-9-18v36M0-18v36M9-18v36',
  parking: 'M-9 18v-36H2c15 0 15 21 0 21H-9',
  go_to_jail: 'M-11 2a9 9 0 1 0 .1 0M11 2a9 9 0 1 0 .1 0M-11 2c-2-24 24-24 22 0',
};

/** @type {Record<Schemas['MonopolyGroup'], string>} */
const GROUP_COLOURS = {
  dark_purple: '#7a4a9e',
  light_blue: '#8fd0f2',
  pink: '#de4fa0',
  orange: '#f59331',
  red: '#e23b35',
  yellow: '#f7dc3a',
  green: '#23a35a',
  dark_blue: '#2560c4',
  railroad: '#6b6b6b',
  utility: '#b5ad9c',
};

/** Gives an element's styles a square's colour, as `--group`. @template {HTMLElement | SVGElement} E @param {E} element @param {Square | undefined} square */
function tinted(element, square) {
  if (square?.group) element.style.setProperty('--group', GROUP_COLOURS[square.group]);
  return element;
}

/** @param {number} amount */
const money = (amount) => `${amount < 0 ? '−' : ''}$${Math.abs(amount).toLocaleString('en-US')}`;

/** The middle of a square. Go is at the bottom right, and play runs clockwise. @param {number} square */
function spotOf(square) {
  const [side, along] = [Math.floor(square / 10), square % 10];
  const edge = (SIZE - DEPTH) / 2;
  let [x, y] = [along ? (5 - along) * WIDTH : edge, edge];
  for (let turn = 0; turn < side; turn++) [x, y] = [-y, x];
  return { x: SIZE / 2 + x, y: SIZE / 2 + y };
}

/** A name in lines that fit a square. @param {string} name @param {number} y */
const nameLines = (name, y) =>
  name
    .replace(/ (Avenue|Railroad)$/, '')
    .match(/\S.{0,9}(?= |$)|\S+/g)
    ?.map((line, index, lines) =>
      text(line, 14, {
        class: 'name',
        y: y + (index - (lines.length - 1) / 2) * 17,
        textLength: line.length > 8 && WIDTH - 8,
        lengthAdjust: 'spacingAndGlyphs',
      }),
    );

/** @param {Square} square @param {number} number */
function drawSquare(square, number) {
  const { name, kind, price } = square;
  const [side, isCorner] = [Math.floor(number / 10), number % 10 === 0];
  const picture = PICTURES[kind] && path(PICTURES[kind], `picture ${kind}`);
  const tile = box(isCorner ? DEPTH : WIDTH, DEPTH, { class: 'tile' });
  const ownership = svg('g', { class: 'ownership' });
  if (isCorner) {
    const face = [at({ x: 0, y: -22 }, { transform: 'scale(1.4)' }, picture), nameLines(name.replace(/ \/.*/, ''), 36)];
    return { element: at(spotOf(number), {}, tile, ...face), ownership };
  }
  // The top row is lettered the right way up, with its colours still on the inner edge.
  const inwards = side === 2 ? 1 : -1;
  const degrees = side === 2 ? 0 : side * 90;
  const edge = (DEPTH - BAND) / 2;
  ownership.style.setProperty('--upright', `${-degrees}deg`);
  const element = at(
    spotOf(number),
    { transform: `rotate(${degrees})` },
    tile,
    kind === 'street' && at({ x: 0, y: inwards * edge }, {}, box(WIDTH, BAND, { class: 'band' })),
    picture && at({ x: 0, y: inwards * 36 }, { transform: `rotate(${-degrees})`, class: 'emblem' }, picture),
    nameLines(name, picture ? -inwards * 10 : 0),
    at({ x: 0, y: -inwards * edge }, {}, price ? text(price, 19, { class: 'price' }) : null, ownership),
    box(WIDTH - 6, DEPTH - 6, { class: 'outline', rx: 5 }),
  );
  return { element: tinted(element, square), ownership };
}

/** The strip that covers a sold square's price. @param {Board['properties'][number]} property */
const ownerStrip = ({ owner, mortgaged }) => [
  box(WIDTH - 12, BAND, { class: `strip seat-${owner}`, rx: BAND / 2 }),
  at({ x: mortgaged ? -16 : 0, y: 0 }, { transform: 'scale(1.2)' }, shape(owner)),
  mortgaged && text('M', 26, { x: 16, class: 'flag' }),
];

/** @param {Board} board @param {number} square */
const propertyAt = ({ properties }, square) => properties.find((property) => property.square === square);

/** @param {Square[]} squares @param {Board} board @param {number} seat */
const netWorth = (squares, { players, properties }, seat) =>
  properties
    .filter(({ owner }) => owner === seat)
    .reduce(
      (sum, { square, mortgaged }) => sum + (squares[square]?.price ?? 0) / (mortgaged ? 2 : 1),
      players[seat]?.cash ?? 0,
    );

/** Changes the board as an event did. @type {ReturnType<KitFor<'Monopoly'>['create']>['animate']} */
function* animate(board, event) {
  const player = board.players[event.seat ?? -1];
  if (!player) return;
  switch (event.type) {
    case 'moved': {
      const way = event.backwards ? -1 : 1;
      const distance = (way * (event.to - event.from) + SQUARES) % SQUARES;
      for (let step = 1; step <= distance; step++) {
        player.square = (event.from + way * step + SQUARES) % SQUARES;
        yield stepMs(distance);
      }
      return yield 250;
    }
    case 'drew':
      if (event.card === JAIL_CARDS[event.deck]) player.jailCards++;
      return yield 1500;
    case 'paid': {
      const [payer, payee] = [board.players[event.payer ?? -1], board.players[event.payee ?? -1]];
      if (payer) payer.cash -= event.amount;
      if (payee) payee.cash += event.amount;
      if (payer && payee && event.reason === 'jailCard') {
        payer.jailCards++;
        payee.jailCards--;
      }
      return yield 450;
    }
    case 'bought':
      board.properties.push({ square: event.square, owner: event.seat ?? 0, mortgaged: false });
      return yield 450;
    case 'mortgaged':
    case 'redeemed':
      Object.assign(propertyAt(board, event.square) ?? {}, { mortgaged: event.type === 'mortgaged' });
      return yield 200;
    case 'jailed':
      Object.assign(player, { square: JAIL, jailTurns: 0 });
      return yield 700;
    case 'released':
      player.jailTurns = null;
      if (event.by === 'card') player.jailCards--;
      return yield 400;
  }
}

/** @param {Move} move @param {Board} board @param {Square[]} squares @param {string[]} names */
function describeMove(move, { offer }, squares, names) {
  switch (move.type) {
    case 'mortgage':
      return `Mortgage ${squares[move.square]?.name}`;
    case 'redeem':
      return `Redeem ${squares[move.square]?.name}`;
    case 'offer':
      return `Offer ${names[move.seat]} ${money(move.price)} for their jail card`;
    case 'accept':
      return `Sell your jail card for ${money(offer?.price ?? 0)}`;
    case 'decline':
      return 'Keep the card';
    case 'payFine':
      return 'Pay the $50 fine';
    case 'useCard':
      return 'Use your jail card';
    case 'endTurn':
      return 'End turn';
  }
}

/** What a square costs and earns, and whose it is. @param {Square} square @param {Board['properties'][number] | undefined} property @param {string[]} names */
const deed = ({ name, kind, price, rent }, property, names) => [
  h('b', {}, name),
  price ? h('p', {}, `Price ${money(price)}`, rent ? ` · base rent ${money(rent)}` : '') : null,
  kind === 'tax' && h('p', {}, `Pay ${name === 'Income Tax' ? 'up to ' : ''}${money(rent ?? 0)}`),
  price && !property ? h('p', {}, 'For sale') : null,
  property && h('p', {}, badge(property.owner), names[property.owner], property.mortgaged && ' (mortgaged)'),
];

/** A price of the player's choosing for another's jail card. @param {Extract<Move, { type: 'offer' }>} move @param {string} seller @param {number} cash @param {(move: Move) => void} play */
function offerForm(move, seller, cash, play) {
  const price = h('input', {
    type: 'number',
    required: true,
    min: 0,
    max: cash,
    value: move.price,
    'aria-label': `Price for ${seller}’s jail card`,
  });
  const send = () => price.reportValidity() && play({ ...move, price: price.valueAsNumber });
  return h('div', { class: 'inline haggle' }, price, button(`Offer for ${seller}’s card`, send));
}

/** @type {KitFor<'Monopoly'>} */
export default {
  blurb: 'Buy streets, collect rent and stay out of jail. The richest at the end wins.',
  rules: [
    'Roll two dice and move. You buy any free property that you land on, if you can afford it, and pay rent on a rival’s.',
    'Passing Go pays $200. A whole colour group doubles its rent; railroads and utilities earn more together.',
    'Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.',
    'Before you roll, you may mortgage a property for half its price, or redeem it for 10% more. Mortgaged, it takes no rent.',
    'There are no houses, auctions or bankruptcy. After the last round, the highest net worth wins.',
    'Tap any square to see its deed.',
  ],
  sample: {
    seats: 3,
    board: {
      round: 7,
      doubles: 0,
      offer: null,
      players: [24, 8, 35].map((square) => ({ square, cash: 640, jailTurns: null, jailCards: 0, netWorth: 1500 })),
      properties: [3, 5, 6, 11, 14, 19, 21, 24, 26, 31, 37].map((square) => ({
        square,
        owner: square % 3,
        mortgaged: false,
      })),
    },
  },
  automatic: { label: 'End my turns automatically', type: 'endTurn' },

  create({ layout: { squares }, options, names, play }) {
    const cells = squares.map(drawSquare);
    const pieces = names.map((_, seat) =>
      piece(
        svg('circle', { class: `pawn seat-${seat}`, r: 13 }),
        at({ x: 0, y: 0 }, { transform: 'scale(.78)' }, shape(seat)),
      ),
    );
    const [round, card, news] = [h('p', { class: 'round' }), h('div', { class: 'deed' }), h('div', { class: 'news' })];
    const holdings = h('ul');
    const ring = scenery(
      svg('rect', { class: 'felt', width: SIZE, height: SIZE }),
      cells.map(({ element }) => element),
      pieces,
    );

    /** @type {Board | undefined} */
    let board;
    /** @type {{ moves: Move[], hint?: Move | null }} */
    let offered = { moves: [] };
    let inspected = 0;
    let acting = 0;

    /** @type {(move: Move, board: Board) => string} */
    const label = (move, board) => describeMove(move, board, squares, names);
    const isHint = (/** @type {Move} */ move) => JSON.stringify(move) === JSON.stringify(offered.hint);
    const moveOn = (/** @type {number} */ square) =>
      offered.moves.find((move) => 'square' in move && move.square === square);

    /** @param {number} square @returns {Child} */
    function dealButton(square) {
      const move = moveOn(square);
      if (!move || !board) return null;
      const attributes = {
        class: 'small',
        'aria-label': label(move, board),
        'data-choice': isHint(move) ? 'hint' : '',
      };
      return button(move.type === 'mortgage' ? 'Mortgage' : 'Redeem', () => play(move), attributes);
    }

    function drawDeeds() {
      if (!board) return;
      const square = squares[inspected];
      const property = propertyAt(board, inspected);
      card.style.removeProperty('--group');
      redraw(
        tinted(card, square),
        [inspected, property, offered],
        () => square && [...deed(square, property, names), h('div', {}, dealButton(inspected))],
      );
      const owned = board.properties.toSorted(
        (a, b) => Number(!moveOn(a.square)) - Number(!moveOn(b.square)) || a.owner - b.owner || a.square - b.square,
      );
      redraw(holdings, [owned, offered], () =>
        owned.map(({ square, owner, mortgaged }) =>
          tinted(
            h(
              'li',
              {},
              badge(owner),
              h(
                'span',
                { class: 'grow' },
                squares[square]?.name,
                h('small', {}, ` ${names[owner]}${mortgaged ? ', mortgaged' : ''}`),
              ),
              dealButton(square),
            ),
            squares[square],
          ),
        ),
      );
      cells.forEach(({ element }, number) => {
        const move = moveOn(number);
        element.classList.toggle('inspected', number === inspected);
        element.classList.toggle('offered', Boolean(move));
        element.classList.toggle('hinted', Boolean(move && isHint(move)));
      });
    }

    cells.forEach(({ element }, number) =>
      element.addEventListener('click', () => {
        inspected = number;
        drawDeeds();
      }),
    );

    return {
      element: h(
        'div',
        { class: 'monopoly' },
        surface('', SIZE, SIZE, ring),
        h('div', { class: 'middle' }, round, card, news),
      ),
      panel: h('details', { class: 'card holdings' }, h('summary', {}, 'Properties and mortgages'), holdings),

      draw(scene) {
        board = scene.board;
        const { players } = board;
        acting = scene.seat ?? 0;
        inspected = players[scene.events[0]?.seat ?? acting]?.square ?? 0;
        const spots = players.map(({ square, jailTurns }) => {
          const { x, y } = spotOf(square);
          if (square !== JAIL) return { x, y };
          return jailTurns === null ? { x: x - 22, y: y + 30 } : { x: x + 8, y: y - 28 };
        });
        arrange(pieces, spots, { scale: 2.5, room: 92, across: 22 });
        cells.forEach(({ element, ownership }, number) => {
          const property = propertyAt(scene.board, number);
          element.classList.toggle('mortgaged', Boolean(property?.mortgaged));
          redraw(ownership, property ?? null, () => property && ownerStrip(property));
        });
        round.textContent = `Round ${board.round} of ${options.rounds}`;
        const told = scene.events.filter(({ type }) => !['rolled', 'moved', 'turnStarted', 'created'].includes(type));
        fill(
          news,
          told
            .slice(-3)
            .map((event) => set(h('p', {}, event.text), { class: event.type === 'drew' && `drawn ${event.deck}` })),
        );
        drawDeeds();
      },

      animate,

      summary(board, seat) {
        const { cash = 0, jailTurns = null, jailCards = 0 } = board.players[seat] ?? {};
        const facts = [
          money(cash),
          `worth ${money(netWorth(squares, board, seat))}`,
          jailTurns !== null && 'in jail',
          jailCards && plural(jailCards, 'jail card'),
        ];
        return facts.filter(Boolean).join(' · ');
      },
      describe: ({ players }) =>
        players.map(({ square }, seat) => `${names[seat]} is on ${squares[square]?.name}.`).join(' '),

      moves: {
        prompt: 'Choose what to do.',
        label,
        offer(moves, now, hint) {
          offered = { moves, hint };
          if (hint && 'square' in hint) inspected = hint.square;
          drawDeeds();
          const cash = now.players[acting]?.cash ?? 0;
          return moves.map((move) => {
            if ('square' in move) return null;
            if (move.type === 'offer') return offerForm(move, names[move.seat] ?? '', cash, play);
            const attributes = {
              class: move.type === 'endTurn' ? 'primary' : '',
              'data-choice': isHint(move) ? 'hint' : '',
            };
            return button(label(move, now), () => play(move), attributes);
          });
        },
      },
    };
  },

  styles: css`
    .monopoly {
      position: relative;
      container-type: inline-size;
      --rule: #44523f;
      .surface {
        padding: 1cqw;
        background: var(--rule);
        border-radius: 1.6cqw;
      }
      .felt {
        fill: #d3e8cf;
      }
      .tile {
        fill: var(--tile);
        cursor: pointer;
      }
      .tile,
      .band {
        stroke: var(--rule);
        stroke-width: 2;
      }
      .inspected .tile {
        fill: var(--trail);
      }
      .band {
        fill: var(--group);
      }
      .mortgaged :is(.band, .emblem, .name) {
        opacity: 0.35;
      }
      .strip {
        fill: color-mix(in srgb, var(--seat) 30%, #fff);
      }

      /* Two seats' shapes differ only in which way up they are. */
      .ownership .shape {
        rotate: var(--upright);
      }
      .flag {
        font-weight: 800;
      }
      .name {
        font-weight: 600;
      }
      .picture {
        fill: none;
        stroke: var(--tile-ink);
        stroke-width: 3.5;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .picture:is(.go, .chance) {
        stroke: #d2491f;
        stroke-width: 5.5;
      }
      .picture.chest {
        stroke: #1f6fb5;
      }
      .outline {
        fill: none;
      }
      .offered .outline {
        stroke: var(--choice);
        stroke-width: 5;
        stroke-dasharray: 10 7;
      }
      .hinted .outline {
        stroke: var(--hint);
        stroke-width: 9;
        stroke-dasharray: none;
      }
      .pawn {
        fill: #fffaf0;
        stroke: var(--seat);
        stroke-width: 1.5;
      }
      .piece .shape {
        stroke: none;
      }
      .middle {
        position: absolute;
        inset: 15%;
        overflow: hidden;
        display: grid;
        grid-template-rows: auto minmax(44%, auto) 1fr;
        justify-items: center;
        align-items: start;
        gap: 1.5cqw;
        color-scheme: light;
        color: var(--ink);
        font-size: max(2.5cqw, min(12px, 3.6cqw));
        line-height: 1.3;
        text-align: center;
      }
      .round {
        font: 700 1.5em var(--serif);
        padding-top: 2cqw;
      }
      .deed {
        display: grid;
        gap: 0.35em;
        align-self: center;
        width: max(66%, min(100%, 15em));
        padding-bottom: 0.4em;
        overflow: hidden;
        background: var(--card);
        border-radius: 0.6em;
        box-shadow: var(--shadow);
      }
      .deed b {
        padding-top: 0.4em;
        border-top: 1.1em solid var(--group, var(--rule));
        font-size: 1.15em;
      }
      .deed .badge {
        width: 1.3em;
        height: 1.3em;
        margin-right: 0.3em;
        vertical-align: -0.3em;
      }
      .news {
        padding-inline: 2cqw;
        display: grid;
        gap: 0.4em;
      }
      .drawn {
        padding: 0.5em 0.8em;
        border-radius: 0.5em;
        color: #26211a;
        background: #ffe9a3;
        font-weight: 600;
      }
      .drawn.chance {
        background: #ffc9a3;
      }
      @container (width < 480px) {
        .name {
          display: none;
        }
        .price {
          font-size: 27px;
        }
        .emblem .picture {
          scale: 1.25;
        }
      }
    }
    .haggle input {
      width: 5.5rem;
    }
    .holdings {
      padding: 0;
      summary {
        padding: 0.7rem 1rem;
        font-weight: 600;
        cursor: pointer;
      }
      ul {
        padding: 0 1rem 0.7rem;
      }
      ul:empty::after {
        content: 'Nothing has been bought yet.';
        color: var(--muted);
      }
      li {
        display: flex;
        align-items: center;
        gap: 0.5rem;
        min-height: 2.3rem;
        margin-top: 2px;
        padding-left: 0.5rem;
        border-left: 6px solid var(--group, var(--line));
        font-size: 0.9rem;
      }
    }
  `,
};
