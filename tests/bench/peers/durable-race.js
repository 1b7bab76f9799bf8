// The dice race as a Worker, with a Durable Object for each game. The runtime holds back a reply until what the
// object has written is stored.

const GOAL = 100;

/** @typedef {{version: number, positions: number[], over: boolean}} Game */
/** @typedef {{get: (key: string) => any, put: (key: string, value: unknown) => void}} Storage */

export class Race {
  /** @param {{storage: {kv: Storage}}} context `kv` is a table in the object's SQLite database. */
  constructor({ storage }) {
    this.storage = storage.kv;
    /** @type {string} */
    this.token = this.storage.get('token');
    /** @type {Game} */
    this.game = this.storage.get('game');
  }

  /** @param {Request} request */
  async fetch(request) {
    if (!request.url.endsWith('/rolls')) return this.start();
    if (request.headers.get('authorization') !== `Bearer ${this.token}`) return new Response('', { status: 401 });
    const { version } = await request.json();
    if (this.game.over || version !== this.game.version) return new Response('', { status: 409 });
    return this.roll();
  }

  start() {
    this.token = crypto.randomUUID();
    this.storage.put('token', this.token);
    this.save({ version: 0, positions: [0, 0], over: false });
    return Response.json({ token: this.token });
  }

  roll() {
    const { version, positions } = this.game;
    const seat = version % positions.length;
    const to = positions[seat] + 1 + Math.floor(Math.random() * 6);
    this.save({
      version: version + 1,
      positions: to <= GOAL ? positions.with(seat, to) : positions,
      over: to === GOAL,
    });
    return Response.json(this.game);
  }

  /** @param {Game} game */
  save(game) {
    this.game = game;
    this.storage.put('game', game);
  }
}

export default {
  /** @type {(request: Request, env: {RACES: {getByName: (name: string) => Race}}) => Promise<Response>} */
  fetch(request, { RACES }) {
    const [, , id] = new URL(request.url).pathname.split('/');
    return RACES.getByName(id).fetch(request);
  },
};
