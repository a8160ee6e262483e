import { expect, test } from 'vitest';
import { createSharedWorker } from './index.ts';

const module = new URL('./fixtures/worker.js', import.meta.url);

test('runs jobs side by side, and a signal stops its own job only', async () => {
  const worker = createSharedWorker({ module });
  const controller = new AbortController();
  const waiting = worker.run('wait', null, { signal: controller.signal });
  const pid = await worker.run('pid');
  controller.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  expect(await worker.run('pid')).toBe(pid);
});

test('starts again after a crash', async () => {
  const worker = createSharedWorker({ module });
  await expect(worker.run('crash')).rejects.toMatchObject({ code: 'worker-failed' });
  expect(await worker.run('double', [2])).toEqual([4]);
});
