// A Node function that makes one write with the AWS SDK. It speaks to the runtime API itself,
// so it is spared the loading of AWS's own runtime client.

import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';

const INVOCATIONS = `http://${process.env.AWS_LAMBDA_RUNTIME_API}/2018-06-01/runtime/invocation`;
const dynamo = new DynamoDBClient();

/** @type {(method: string, path: string, body?: string) => Promise<import("node:http").IncomingMessage>} */
const callRuntime = (method, path, body) =>
  new Promise((resolve, reject) => {
    request(`${INVOCATIONS}/${path}`, { method }, resolve).on('error', reject).end(body);
  });

/** @param {{body: string}} event */
async function handle({ body }) {
  const Item = { pk: { S: `peer#${randomUUID()}` }, sk: { S: 'item' }, body: { S: body } };
  await dynamo.send(new PutItemCommand({ TableName: process.env.TABLE_NAME, Item }));
  return { statusCode: 201, body };
}

async function serve() {
  for (;;) {
    const next = await callRuntime('GET', 'next');
    const reply = await handle(JSON.parse(await text(next)));
    const id = next.headers['lambda-runtime-aws-request-id'];
    await text(await callRuntime('POST', `${id}/response`, JSON.stringify(reply)));
  }
}

void serve();
