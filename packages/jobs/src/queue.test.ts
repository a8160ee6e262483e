import { beforeEach, describe, expect, test, vi } from 'vitest';
import { DurableQueue } from './durable/durable-queue.ts';
import { openBullQueue } from './fixtures/bull.ts';
import { hasRedis } from './fixtures/redis-server.js';
import { createLocalQueue } from './index.ts';

const module = new URL('./fixtures/worker.js', import.meta.url);

/** Each `open` gives a new queue that runs one job of `module` at a time. */
const implementations = [
  { name: 'local', open: () => createLocalQueue({ module, size: 1 }) },
  {
    name: 'durable',
    open: () => new DurableQueue({ file: ':memory:', runner: createLocalQueue({ module, size: 1 }) }),
  },
  { name: 'BullMQ', open: openBullQueue, skip: !hasRedis },
];

describe.each(implementations)('the $name queue', ({ open, skip }) => {
  beforeEach((context) => context.skip(Boolean(skip)));

  test('carries typed arrays, progress and errors across', async () => {
    const queue = await open();
    const onProgress = vi.fn();
    expect(await queue.run('double', Float32Array.of(1, 2), { onProgress })).toEqual(Float32Array.of(2, 4));
    expect(onProgress).toHaveBeenCalledExactlyOnceWith({
      type: 'notice',
      code: 'started',
      message: 'Started.',
    });
    await expect(queue.run('refuse')).rejects.toMatchObject({ code: 'invalid-input', remedy: 'Ask nicely.' });
  });

  test('a crash fails its own job only', async () => {
    const queue = await open();
    const [crashed, next] = await Promise.allSettled([queue.run('crash'), queue.run('double', [3])]);
    expect(crashed.reason).toMatchObject({ code: 'worker-failed' });
    expect(next.value).toEqual([6]);
  });

  test('a signal stops running and waiting jobs, and the queue goes on', async () => {
    const queue = await open();
    const controller = new AbortController();
    const run = { signal: controller.signal, onProgress: () => controller.abort() };
    const outcomes = await Promise.allSettled([queue.run('spin', null, run), queue.run('spin', null, run)]);
    expect(outcomes.map(({ reason }) => reason.name)).toEqual(['AbortError', 'AbortError']);
    expect(await queue.run('double', [1])).toEqual([2]);
  });
});
