// Names for the API's types, which `npm run types` generates from openapi.json, and the client's own interfaces.
import type { components, paths } from '#openapi';
import type { PathsWithMethod, SuccessResponseJSON } from 'openapi-typescript-helpers';
import type { Child } from './ui/dom.js';

// infra/scripts/bundle.js fills these in.
declare global {
  /** The text of `styles/index.css`. */
  const STYLES: string;
  /** The addresses of the built-in boards: all in one file, and each by itself. */
  const BOARD_FILES: { all: string; byKind: Record<string, string> };
}

export type Schemas = components['schemas'];

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
export type PathWith<M extends Method> = PathsWithMethod<paths, M>;
type Operation<M extends Method, P extends keyof paths> = NonNullable<paths[P][M]>;
type Parameter<O, Place extends string> = O extends { parameters: { [K in Place]?: infer T } } ? T : never;
type Body<O> = O extends { requestBody?: { content: { 'application/json': infer T } } } ? T : never;
export type Reply<M extends Method, P extends keyof paths> = SuccessResponseJSON<Operation<M, P>>;
export interface Input<M extends Method, P extends keyof paths> {
  path?: Parameter<Operation<M, P>, 'path'>;
  query?: Parameter<Operation<M, P>, 'query'>;
  body?: Body<Operation<M, P>>;
  idempotencyKey?: string;
  /** Sends no token, so the reply is what anybody may see. */
  isAnonymous?: boolean;
}

export type Game = Schemas['Game'];
/** A game as a socket brings it. One that was too large to send whole is `partial`. */
export type Pushed = Game & { partial?: boolean };
export type Board = Schemas['Board'];
export type Move = Schemas['Move'];
export type GameEvent = Schemas['Event'];
export type Seat = Schemas['Seat'];
export type Roll = Schemas['Roll'];
export type Asked = Schemas['Turn'];
export type Kind = Schemas['KindFacts'] & { familyTitle: string };
export type GameSummary = Schemas['ListedGame'];
export type Tokens = Schemas['Session'];
export type Standing = Schemas['Standing'];
export type Tournament = Schemas['Tournament'];
export type TournamentSummary = Schemas['TournamentSummary'];
export type Pairing = Schemas['Pairing'];
export type NewGame = Schemas['NewGame'];
export type SeatRequest = Schemas['NewSeat'];

export interface Version {
  version: number;
  events: GameEvent[];
  board?: Board | null;
}

/** Builds one screen. `subject` is the second part of its address, and `signal` aborts when the player leaves it. */
export type Page = (visit: { subject: string; query: URLSearchParams; signal: AbortSignal }) => Promise<Child>;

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
   * `seat` is whose turn it was before the event.
   */
  animate(board: B, event: E, seat: number | null): Iterable<number>;
  /** How a seat stands, in a few words. */
  summary(board: B, seat: number): string;
  /** Where everything is, for a screen reader, if the summaries do not say it all. */
  describe?(board: B): string;
  /** Why a roll or move earned another turn or came to nothing, as a clause to follow "You rolled 3:". */
  remark?(step: { events: E[]; board: B; roll: Roll | null }): string | undefined;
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

type Schema<Name> = Name extends keyof Schemas ? Schemas[Name] : never;
/** A kit, typed by the schemas whose names start with `Name`, as in `KitFor<'Kalah'>`. */
export type KitFor<Name extends string> = Kit<
  Schema<`${Name}Layout`>,
  Schema<`${Name}Options`>,
  Schema<`${Name}Board`>,
  Schema<`${Name}Event`>,
  Schema<`${Name}Move`>
>;
export type AnyKit = Kit<Kind['layout'], object, Board, GameEvent, Move>;
export type AnyView = BoardView<Board, GameEvent, Move>;
