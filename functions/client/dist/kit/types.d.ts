// What a board exports, and what it is given. A board imports these from `../types.js`.
import type { Child } from './ui/dom.js';

/** What a board is told of the game that it shows. */
export interface Table<Layout, Options, M> {
  layout: Layout;
  options: Options;
  names: string[];
  /** The seat whose side of the board is nearest. */
  viewpoint: number;
  /** The seats that are played from this screen. */
  ownSeats: number[];
  /** It may be called at any time. A move waits for the one before it, and the player is told if it cannot be played. */
  play(move: M): void;
}

/** What a board shows at one moment. */
export interface Scene<B, E> {
  board: B;
  /** The events of the latest roll or move, as far as they have been shown. */
  events: E[];
  /** Whose turn it is, or null once the game is over. Other seats may be asked during it. */
  seat: number | null;
}

/** Which seat is to choose, and what it may do beside the moves that are listed. */
export interface Question {
  seat: number;
  canRoll: boolean;
  openMoves: string[];
}

/** How a game's dice look, and the words for them. */
export interface Dice {
  /** One of them, as in "Die 2". */
  name: string;
  /** The button: "Roll". */
  verb: string;
  /** As in "You rolled 3 and 4". */
  past: string;
  /** "Roll the dice", with no full stop. */
  prompt: string;
  /** One of them, hidden from screen readers. Its face is null before the first roll. */
  draw(face: number | null): Element;
  /** A whole roll: "3 and 4". */
  say(faces: number[]): string;
  /** One face, for a player who enters their own roll. */
  faceName(face: number): string;
}

export interface BoardView<B, E, M> {
  element: Element;
  /** Further facts or controls, shown beside the board. */
  panel?: Element;
  draw(scene: Scene<B, E>): void;
  /**
   * Changes `board` as the event did, a frame at a time. Each frame is drawn, and held for the milliseconds yielded.
   * `seat` is whose turn it was before the event. Without it, a move and the bots' replies are shown as one step.
   */
  animate?(board: B, event: E, seat: number | null): Iterable<number>;
  /** How a seat stands, in a few words. */
  summary(board: B, seat: number): string;
  /** Where everything is, for a screen reader, if the summaries do not say it all. */
  describe?(board: B): string;
  /** Why a roll or move earned another turn or came to nothing, as a clause to follow "You rolled 3:". */
  remark?(step: { events: E[]; board: B; roll: { seat: number; dice: number[] } | null }): string | undefined;
  /**
   * Whether the turn panel should tell a seat of an event. Return nothing for the usual choice: what names the seat,
   * has no seat, happens in its turn, or comes of its roll and has no remark. A string is told in the event's place.
   */
  touches?(event: E, seat: number): boolean | string | undefined;
  /** Why the rules ended the game at this board, as a sentence. Without it, the last events are told. */
  ending?(board: B): string | undefined;
  /** Only for games that have moves as well as rolls. */
  moves?: {
    prompt: string;
    /** What to tell the player in place of the usual prompt, in a position that needs explaining. */
    advise?(board: B, seat: number, moves: M[], asked: Question): string | undefined;
    /** What a seat is asked for, to follow "Your turn to", where that is not an ordinary turn. */
    task?(board: B, seat: number): string | undefined;
    label(move: M, board: B): string;
    /**
     * Lets the player choose among these moves, and returns controls for any that have no place on the board.
     * Without `asked`, nothing can be played just now.
     */
    offer(moves: M[], board: B, hint?: M | null, asked?: Question): Child;
  };
}

/** The default export of `boards/KIND.js`: all that the client knows of one kind of game. */
export interface Kit<Layout, Options, B, E, M> {
  blurb: string;
  rules: string[];
  styles: CSSStyleSheet | CSSStyleSheet[];
  /** A game in mid-play, for pictures. */
  sample: { seats: number; board: B };
  /** Whether an event is the first of a move. Only for games that have moves. */
  beginsMove?(event: E, previous: E | undefined): boolean;
  /** Whatever differs from ordinary dice. */
  dice?: Partial<Dice>;
  /**
   * In a kind with secrets, whether there are any just now. If not, this board and the events that led to it are
   * shown to everybody at a shared screen. Without it, there always are.
   */
  isSecret?(board: B): boolean;
  /** A move that the player may have made for them whenever it is legal. */
  automatic?: { label: string; type: string };
  create(table: Table<Layout, Options, M>): BoardView<B, E, M>;
}

export type AnyKit = any;
export type GameSummary = any;
export type Kind = any;
