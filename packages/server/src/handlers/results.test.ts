import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { follow, openServer, uploadExample } from '../fixtures/server.ts';

const { client, data } = await openServer();

test('long calibrations hold up no other request', async () => {
  const files = await uploadExample(client);
  const controller = new AbortController();
  const endless = { ...files, method: 'mcmc', draws: 100_000, chains: 16 };
  const long = [1, 2].map(() => client.calibrate(endless, controller).catch(({ name }) => name));
  const job = await follow(client, client.startCalibrate(files));
  expect((await client.download({ id: job.id, format: 'csv' })).size).toBeGreaterThan(500);
  controller.abort();
  expect(await Promise.all(long)).toEqual(['AbortError', 'AbortError']);
});

test('a request whose input is deleted under it is told so', async () => {
  const files = await uploadExample(client);
  const job = await follow(client, client.startCalibrate(files));
  const outcomes = await Promise.allSettled([
    ...Array.from({ length: 6 }, () => client.download({ id: job.id, format: 'xlsx' })),
    ...Array.from({ length: 6 }, () => client.readUpload({ id: files.responses })),
    client.deleteJob(job),
    client.deleteUpload({ id: files.responses }),
  ]);
  expect(new Set(outcomes.flatMap(({ reason }) => reason?.code ?? []))).toEqual(new Set(['not-found']));
  await expect.poll(() => readdirSync(join(data, 'drafts')), { timeout: 100_000 }).toEqual([]);
});
