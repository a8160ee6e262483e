import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { createClient, type Job } from '@itemcast/contract/api';
import { bin } from '../cli-files.ts';
import { temporaryFolder } from '../temporary-folder.ts';

export type RunningServer = Awaited<ReturnType<typeof runServer>>;

/** The real command, on loopback, with a new data folder. */
export async function runServer() {
  const data = temporaryFolder();
  const child = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => child.kill());
  const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data'))) ?? [''];
  const client = createClient({ url });
  return {
    url,
    data,
    client,
    pid: child.pid,
    upload: async (file: string) =>
      (await client.upload({ name: basename(file), file: await openAsBlob(file) })).id,
    /** Follows a job to its end, and throws unless it is done. */
    async finish(started: Promise<Job>): Promise<Job> {
      let job = await started;
      for await (const update of await client.followJob(job)) if (update.event === 'job') job = update.data;
      if (job.state !== 'done') throw new Error(`The ${job.kind} job is ${job.state}: ${job.error?.message}`);
      return job;
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
