import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { once } from './shared-work.ts';

test('callers share one run and its progress, which goes on when the first of them leaves', async () => {
  const work = vi.fn(async ({ signal, onProgress }) => {
    await setImmediate(null, { signal });
    onProgress('halfway');
    return 'done';
  });
  const [open, controller, heard] = [once(work), new AbortController(), []];
  const first = open({ signal: controller.signal, onProgress: () => heard.push('first') });
  const second = open({ onProgress: () => heard.push('second') });
  controller.abort();
  await expect(first).rejects.toMatchObject({ name: 'AbortError' });
  expect([await second, await open(), heard]).toEqual(['done', 'done', ['second']]);
  expect(work).toHaveBeenCalledOnce();
});

test('neither a failure nor a stop is remembered', async () => {
  const work = vi
    .fn(({ signal }) => setImmediate('done', { signal }))
    .mockRejectedValueOnce(new Error('offline'));
  const [open, controller] = [once(work), new AbortController()];
  await expect(open()).rejects.toThrow('offline');
  const stopped = open({ signal: controller.signal }).catch(({ name }) => name);
  controller.abort();
  expect(await Promise.all([stopped, open()])).toEqual(['AbortError', 'done']);
});
