import type { Handlers, JobMessage, JobOptions, JobQueue } from './queue.ts';
import { WorkerSlot } from './worker-slot.ts';

export interface LocalQueueOptions {
  /** A JavaScript file that calls `serveJobs`. */
  module: URL;
  /** The most workers at once. They start when there is work for them. */
  size: number;
  env?: NodeJS.ProcessEnv;
  /** How long an idle worker is kept warm. */
  idleSeconds?: number;
  /** How long a job waits for a busy worker that knows its affinity, before it takes one that does not. */
  patienceSeconds?: number;
}

interface Waiting {
  affinity?: string;
  priority: number;
  since: number;
  /** The only slot that it may take. */
  only?: WorkerSlot;
  start(slot: WorkerSlot): void;
}

/** After this many jobs have gone ahead of others, the oldest has its turn, so that none waits for ever. */
const mostOvertakes = 8;

/** Runs jobs in child processes. It needs no closing: idle workers end with the program. */
export function createLocalQueue<H extends Handlers>(options: LocalQueueOptions): JobQueue<H> {
  const { module, size, env = {}, idleSeconds = 600, patienceSeconds = 0.3 } = options;
  const slots = Array.from({ length: size }, () => new WorkerSlot({ module, env, idleSeconds }, dispatch));
  /** By priority, then by age. */
  const waiting: Waiting[] = [];
  let overtakes = 0;
  let reminder: NodeJS.Timeout | undefined;

  /** Of those that will do, the one with the fewest affinities, so that they spread over the workers. */
  function slotFor({ affinity, since, only }: Waiting): WorkerSlot | undefined {
    const free = slots
      .filter((slot) => !slot.busy && slot === (only ?? slot))
      .sort((a, b) => a.load - b.load || Number(b.alive) - Number(a.alive));
    const warm = free.find((slot) => slot.knows(affinity));
    const patient =
      !only &&
      slots.some((slot) => slot.knows(affinity)) &&
      performance.now() - since < patienceSeconds * 1000;
    if (warm || !patient || free.length === 0) return warm ?? free[0];
    if (!reminder) reminder = setTimeout(remind, patienceSeconds * 500).unref();
  }

  function remind(): void {
    reminder = undefined;
    dispatch();
  }

  function dispatch(): void {
    if (overtakes >= mostOvertakes && waiting.length > 0) {
      const oldest = waiting.reduce((found, job, at) => (job.since < waiting[found].since ? at : found), 0);
      waiting.unshift(Object.assign(waiting.splice(oldest, 1)[0], { priority: Infinity }));
      overtakes = 0;
    }
    for (let at = 0; at < waiting.length && slots.some(({ busy }) => !busy); at++) {
      const slot = slotFor(waiting[at]);
      if (!slot) continue;
      const [job] = waiting.splice(at--, 1);
      if (job.priority > (waiting.at(-1)?.priority ?? Infinity)) overtakes++;
      job.start(slot);
    }
  }

  function enqueue(message: JobMessage, run: JobOptions, only?: WorkerSlot): Promise<unknown> {
    const { signal, affinity, priority = 0 } = run;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = () => {
        waiting.splice(waiting.indexOf(job), 1);
        reject(signal?.reason);
      };
      const start = (slot: WorkerSlot) => {
        signal?.removeEventListener('abort', leave);
        resolve(slot.run(message, run));
      };
      const job = { affinity, priority, since: performance.now(), only, start };
      const slot = slotFor(job);
      if (slot) return start(slot);
      waiting.splice(waiting.findLastIndex((other) => other.priority >= priority) + 1, 0, job);
      signal?.addEventListener('abort', leave, { once: true });
    });
  }

  async function run(name: string, input: unknown, run: JobOptions = {}) {
    if (!run.everywhere) return enqueue({ name, input }, run);
    return (await Promise.all(slots.map((slot) => enqueue({ name, input }, run, slot))))[0];
  }

  return { run } as JobQueue<H>;
}
