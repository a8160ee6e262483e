import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flipByte } from '../../../qa-agents/src/fixtures/damage.ts';
import { serve } from '../../../qa-agents/src/fixtures/local-server.ts';
import { commit, startHub } from '../../../qa-agents/src/fixtures/mock-hub.ts';
import { human, workplace } from '../fixtures/faults.ts';

const { at, succeed, fail, panel } = workplace();

test('a model survives a cut download and damage in the cache, and then needs no hub', async () => {
  const hub = await startHub();
  const model = { kind: 'embedding', backbone: 'team/tiny' };
  // No anchor is a span question, so the model for those is never fetched.
  const span = { id: 's', type: 'span', question: 'What melts?', passage: 'Ice melts.', answers: ['Ice'] };
  writeFileSync(at('bank.jsonl'), `${readFileSync(human[0])}${JSON.stringify(span)}\n`);
  const unused = { kind: 'span-qa', backbone: 'team/other' };
  const args = ['predict', 'bank.jsonl', ...human.slice(1), ...panel(model, unused)];
  hub.faults = [{ cut: 9000 }];
  const { predictions } = await succeed(args, hub.env);

  flipByte(join(hub.cache, 'models--team--tiny/snapshots', commit, 'model.safetensors'));
  expect(await succeed(args, { ...hub.env, ITEMCAST_CACHE: 'second' })).toMatchObject({
    predictions,
    stderr: expect.stringMatching(/copy of team\/tiny is damaged/),
  });

  hub.requests.length = 0;
  expect(await succeed(args, { ...hub.env, ITEMCAST_CACHE: 'third' })).toMatchObject({ predictions });
  expect(hub.requests).toEqual([]);
});

test('a hub that stalls ends in an error', async () => {
  const { env } = await startHub();
  const stalling = { ...env, HF_ENDPOINT: await serve(() => {}), HF_HUB_DOWNLOAD_TIMEOUT: '0.2' };
  expect(
    await fail(['predict', ...human, ...panel({ kind: 'embedding', backbone: 'team/tiny' })], stalling),
  ).toMatchObject({
    code: 'download-failed',
    message: expect.stringMatching(/nothing came for 0.2 s/),
  });
});

test.each([
  ['stalls', () => {}, /no reply within 1 s/],
  ['stalls in mid-reply', (response) => response.writeHead(200).write('{'), /no reply within 1 s/],
  ['answers 429', (response) => response.writeHead(429, { 'retry-after': '3600' }).end(), /limits requests/],
])('an endpoint that %s ends in an error', async (_, answer, message) => {
  const env = {
    ITEMCAST_ENDPOINT: await serve((_, response) => answer(response)),
    ITEMCAST_ENDPOINT_TIMEOUT: '1',
  };
  expect(await fail(['predict', ...human, ...panel({ kind: 'endpoint', model: 'chat' })], env)).toMatchObject(
    {
      code: 'endpoint-failed',
      message: expect.stringMatching(message),
    },
  );
});
