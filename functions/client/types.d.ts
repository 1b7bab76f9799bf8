// Names for the API's types, which `npm run types` generates from openapi.json, and the client's own interfaces.
import type { components, paths } from '#openapi';
import type { PathsWithMethod, SuccessResponseJSON } from 'openapi-typescript-helpers';
import type { BoardView, Kit } from './kit.js';
import type { Child } from './ui/dom.js';

export type * from './kit.js';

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
export type Kind = Schemas['KindFacts'] & { familyTitle: string; isWithdrawn?: boolean };
export type GameSummary = Schemas['ListedGame'];
export type Message = Reply<'post', '/v1/games/{id}/messages'>;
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
