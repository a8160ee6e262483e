import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hasRedis, startRedis } from '../../jobs/src/fixtures/redis-server.js';
import { draft, follow, openServer, tinyPanel, uploadExample } from './fixtures/server.ts';

const bin = join(import.meta.dirname, '../../cli/bin/itemcast.js');

test.runIf(hasRedis)("with a queue, a job waits for a worker, and gives one machine's result", async () => {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  const start = async ({ client }) =>
    client.startPredict({ ...(await uploadExample(client)), panel: tinyPanel() });
  const [alone, spread] = [await openServer(), await openServer({ queue: redis.url })];
  const job = await start(spread);
  expect(await follow(spread.client, job, ({ type }) => type === 'notice')).toMatchObject({
    message: expect.stringContaining('worker'),
  });

  const args = ['worker', '--queue', redis.url, '--data', spread.data, '--engine', 'wasm', '--workers', '1'];
  const worker = spawn(process.execPath, [bin, ...args], { stdio: 'ignore' });
  onTestFinished(() => void worker.kill('SIGKILL'));
  const expected = await alone.client.getResult(await follow(alone.client, start(alone)));
  expect(await spread.client.getResult(await follow(spread.client, job))).toEqual(expected);

  await redis.kill();
  const { predictions } = await spread.client.predict({ id: job.id, questions: [draft('What melts?')] });
  expect(predictions).toHaveLength(1);
  await expect(openServer({ queue: redis.url })).rejects.toMatchObject({ code: 'queue-failed' });
});
