// An OpenID Connect provider that vouches for anybody: a code names the identity that it is exchanged for.

import { generateKeyPairSync, sign } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from '../support/processes.js';

/** @typedef {Awaited<ReturnType<typeof startProvider>>} Provider */

const CLIENT = 'bench';
const KEY = { kid: 'bench', alg: 'RS256' };

/** @type {(value: object) => string} */
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

export async function startProvider() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const server = createServer();
  const issuer = `http://${await listen(server)}`;

  /** @param {string | null} sub */
  function idToken(sub) {
    const exp = Math.floor(Date.now() / 1000) + 3600;
    const signed = `${encode(KEY)}.${encode({ iss: issuer, aud: CLIENT, sub, exp })}`;
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  }

  server.on('request', async (request, response) => {
    const form = new URLSearchParams(await text(request));
    response.setHeader('content-type', 'application/json');
    const reply = (/** @type {object} */ body) => response.end(JSON.stringify(body));
    if (request.url === '/token') reply({ id_token: idToken(form.get('code')) });
    else if (request.url === '/keys') reply({ keys: [{ ...publicKey.export({ format: 'jwk' }), ...KEY }] });
    else reply({ issuer, jwks_uri: `${issuer}/keys`, token_endpoint: `${issuer}/token` });
  });
  return { idToken, settings: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: CLIENT } };
}
