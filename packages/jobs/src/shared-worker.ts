import type { RunOptions } from '@itemcast/contract';
import type { Handlers, JobQueue } from './queue.ts';
import { WorkerProcess } from './worker-process.ts';

export interface SharedWorker<H extends Handlers> extends JobQueue<H> {
  /** Ends its process, and fails the jobs in it. The next job starts another. */
  stop(): void;
}

/** One child process that runs all its jobs at once, for jobs that share what it holds and mostly wait. */
export function createSharedWorker<H extends Handlers>(options: {
  module: URL;
  env?: NodeJS.ProcessEnv;
}): SharedWorker<H> {
  let worker: WorkerProcess | undefined;
  async function run(name: string, input: unknown, run: RunOptions = {}) {
    run.signal?.throwIfAborted();
    if (!worker?.alive) worker = new WorkerProcess(options.module, options.env ?? {});
    return worker.share({ name, input }, run);
  }
  return { run, stop: () => worker?.stop() } as SharedWorker<H>;
}
