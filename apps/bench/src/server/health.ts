import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeData } from '@itemcast/formats';
import { simulateResponses } from '@itemcast/irt-core';
import { median, quantile } from 'simple-statistics';
import { temporaryFolder } from '../temporary-folder.ts';
import { type RunningServer, secondsOf } from './running-server.ts';

/** Asks every 10 ms, whether or not the last answer has come, so that a stall counts for all that it delays. */
export async function healthDuring({ client }: RunningServer, work: () => Promise<unknown>) {
  await client.health();
  const probes: Promise<number>[] = [];
  const timer = setInterval(() => probes.push(secondsOf(() => client.health())), 10);
  const seconds = await secondsOf(work).finally(() => clearInterval(timer));
  const times = (await Promise.all(probes)).map((time) => 1000 * time);
  return {
    seconds,
    probes: times.length,
    'median ms': median(times),
    'p99 ms': quantile(times, 0.99),
    'most ms': Math.max(...times),
  };
}

/** Ten million simulated responses, as a long table. */
export async function healthUnderLargeFiles(server: RunningServer) {
  const file = join(temporaryFolder(), 'responses.csv');
  await writeFile(file, writeData(simulateResponses({ persons: 100_000, items: 100, seed: 1 }), 'csv'));
  let responses = '';
  return {
    'uploading, 5 times': await healthDuring(server, async () => {
      for (let k = 0; k < 5; k++) responses = await server.upload(file);
    }),
    calibrating: await healthDuring(server, async () => {
      // Parsing the answer would stall the probes on this side.
      const reply = await fetch(`${server.url}/v1/calibrate`, {
        method: 'POST',
        body: JSON.stringify({ responses }),
      });
      if (!reply.ok) throw new Error(await reply.text());
      await reply.body?.pipeTo(new WritableStream());
      await server.finish(server.client.startCalibrate({ responses }));
    }),
  };
}
