// Plays a whole game against the computer, through a client typed by the OpenAPI document.
// With a server running: npm run example
import createClient from 'openapi-fetch';
import type { paths } from '#openapi';

const baseUrl = process.env.API_URL ?? 'http://127.0.0.1:8080';

function accepted<T>({ data, error }: { data?: T; error?: { message: string } }): T {
  if (data === undefined) throw new Error(error?.message);
  return data;
}

const name = `Guest ${crypto.randomUUID().slice(0, 8)}`;
const { accessToken } = accepted(await createClient<paths>({ baseUrl }).POST('/v1/players', { body: { name } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${accessToken}` } });

let game = accepted(await api.POST('/v1/games', { body: { kind: 'ashta' } }));
const params = { path: { id: game.id } };

// The server lists what is legal, so this loop plays any kind of game without knowing its rules.
while (game.turn) {
  const { version } = game;
  const [move] = game.turn.moves;
  game =
    game.turn.canRoll || !move
      ? accepted(await api.POST('/v1/games/{id}/rolls', { params, body: { version } }))
      : accepted(await api.POST('/v1/games/{id}/moves', { params, body: { version, move } }));
  for (const event of game.events) console.log(event.text);
}
console.log(`Game ${game.id} is ${game.status}. Places: ${game.result?.places.join(', ')}`);
