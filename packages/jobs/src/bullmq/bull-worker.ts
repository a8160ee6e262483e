import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ItemcastError, type Problem, type ProgressEvent, toProblem } from '@itemcast/contract';
import { type Job, Worker } from 'bullmq';
import type { JobOptions, WorkerMessage } from '../queue.ts';
import {
  type ChannelOptions,
  inputKey,
  leaseMilliseconds,
  mailboxKey,
  mostAttempts,
  type Order,
  prefix,
  queueNameOf,
  seal,
  type Ticket,
  unseal,
} from './channel.ts';
import { checkRedis, connect, hostOf } from './redis.ts';
import { announce, signOff } from './roster.ts';

export interface BullWorkerOptions extends ChannelOptions {
  /** Does a job in another process, as a local queue's `run` does: this one must stay free to renew its locks. */
  run(name: string, input: unknown, options: JobOptions): Promise<unknown>;
  /** The most jobs at once. */
  size: number;
  /** Told to `findWorkers`. By default `size`. */
  capacity?: number;
  /** Gets a line for each job's start and end, which never quotes the job. */
  log?(line: string): void;
}

export interface BullWorker {
  /** Takes no more jobs, and resolves when those in hand are done. */
  close(): Promise<void>;
  /** Stops those too. Other workers take them up. */
  abandon(): Promise<void>;
}

/** A dead worker's job goes to another once its lock has run out, at the next check. */
const locks = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: mostAttempts };
const millisecondsPerLook = 500;

const tookWorkersDown: Problem = {
  code: 'worker-failed',
  message: `${mostAttempts} workers in turn were lost while they ran one job.`,
  remedy: 'They may have run out of memory. Run the command again, which resumes, or choose a smaller panel.',
};

/** Takes the jobs of `createBullQueue`. It fails if Redis does not answer now, and later waits for it. */
export async function serveBullQueue(options: BullWorkerOptions): Promise<BullWorker> {
  const { url, secret, pool, size, capacity = size, run, log = () => {} } = options;
  await checkRedis(url);
  const redis = connect(url);
  const inHand = new Set<AbortController>();

  async function stopWhenUnwanted(id: string, controller: AbortController) {
    while (inHand.has(controller)) {
      if (!(await redis.exists(inputKey(id)))) controller.abort();
      await sleep(millisecondsPerLook, null, { ref: false });
    }
  }

  async function take({ id = '', name, data, attemptsMade, stalledCounter }: Job<Ticket>) {
    const sealed = await redis.getBuffer(inputKey(id));
    // A ticket that ends with no outcome is sent again by its caller, if that is still there.
    if (!sealed || worker.closing) return;
    const mailbox = mailboxKey(data.mailbox);
    const post = (message: WorkerMessage) =>
      Promise.all([
        redis.rpush(mailbox, seal(secret, id, message)),
        redis.pexpire(mailbox, leaseMilliseconds),
      ]);
    const onProgress = (progress: ProgressEvent) => void post({ progress }).catch(() => {});
    const note = (state: string) => log(`Job ${id.slice(0, 8)} (${name}) ${state}.`);

    const attempt = attemptsMade + stalledCounter + 1;
    const controller = new AbortController();
    const { signal } = controller;
    inHand.add(controller);
    stopWhenUnwanted(id, controller).catch(() => {});
    try {
      if (attempt > mostAttempts) throw new ItemcastError(tookWorkersDown);
      const { name, input, ...rest } = unseal<Order>(secret, id, sealed);
      note('started');
      await post({ result: await run(name, input, { ...rest, signal, onProgress }) });
      note('is done');
    } catch (error) {
      if (signal.aborted) return note('was stopped');
      const problem = toProblem(error);
      note(`failed (${problem.code})`);
      // BullMQ tries again, and stores this message unencrypted.
      if (problem.code === 'worker-failed' && attempt < mostAttempts) throw new Error(problem.code);
      await post({ problem });
    } finally {
      inHand.delete(controller);
    }
    await redis.del(inputKey(id));
  }

  const entry = { id: randomUUID(), pool, size, capacity, queueName: queueNameOf(options) };
  const worker: Worker<Ticket> = new Worker<Ticket>(entry.queueName, take, {
    connection: redis,
    prefix,
    concurrency: size,
    skipVersionCheck: true,
    runRetryDelay: 1000,
    ...locks,
  }).on('error', () => {}); // A lost lock or connection: the caller sends again whatever goes missing.

  await announce(redis, entry);
  let connected = true;
  const heartbeat = setInterval(() => {
    if (connected !== (redis.status === 'ready')) {
      connected = !connected;
      log(`The queue at ${hostOf(url)} ${connected ? 'is back' : 'does not answer. Waiting for it'}.`);
    }
    if (!connected && worker.closing) abandon();
    else if (connected && !worker.closing) announce(redis, entry).catch(() => {});
  }, 1000);

  async function close() {
    await Promise.allSettled([signOff(redis, entry), worker.close()]);
    clearInterval(heartbeat);
    redis.disconnect();
  }

  function abandon() {
    for (const controller of inHand) controller.abort();
    if (redis.status !== 'ready') redis.disconnect();
    return close();
  }

  return { close, abandon };
}
