import { createClient } from '@itemcast/contract/api';
import { createRandom } from '@itemcast/irt-core';
import { megabytesOf } from '../measure-process.ts';
import { show } from '../show.ts';
import type { Linked } from './predictions.ts';

const clients = 100;

/** Each client sends its next request as soon as the last is answered. Half of them are new questions. */
export async function runClients(server: Linked, responses: string, seconds: number): Promise<void> {
  const { id, fresh, url } = server;
  const statuses: Record<string, number> = {};
  const count = (key: string) => {
    statuses[key] = (statuses[key] ?? 0) + 1;
  };
  const client = createClient({
    url,
    async fetch(request) {
      const response = await fetch(request).catch((error) => {
        count('no answer');
        throw error;
      });
      count(String(response.status));
      return response;
    },
  });
  const others = [
    () => client.listJobs(),
    () => client.getResult({ id }),
    () => client.download({ id, format: 'zip' }),
    () => client.calibrate({ responses }),
    async () => {
      const upload = await client.upload({ name: 'anchors.csv', file: 'item,difficulty\nq1,0.5\n' });
      await client.readUpload({ id: upload.id });
      await client.deleteUpload(upload);
    },
    async () => {
      const job = await client.startCalibrate({ responses });
      for await (const _ of await client.followJob(job));
      await client.download({ id: job.id, format: 'csv' });
      await client.deleteJob(job);
    },
  ];

  const [random, start] = [createRandom(1), performance.now()];
  const elapsed = () => (performance.now() - start) / 1000;
  const memory: Record<string, object> = {};
  const sampler = setInterval(() => {
    const { own, tree } = megabytesOf(server.pid);
    memory[`${Math.round(elapsed())} s`] = {
      'server MB': Math.round(own),
      'with workers MB': Math.round(tree),
    };
  }, seconds * 100);
  await Promise.all(
    Array.from({ length: clients }, async () => {
      while (elapsed() < seconds) {
        const request =
          random.uniform() < 0.5
            ? client.predict({ id, questions: fresh(1) })
            : others[random.integer(others.length)]();
        await request.catch(() => count('failed'));
      }
    }),
  );
  clearInterval(sampler);
  show(`${clients} clients for ${seconds} s: answers by status`, { count: statuses });
  show('Memory', memory);
}
