import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createLocalQueue } from './index.ts';

const module = new URL('./fixtures/worker.js', import.meta.url);
const program = (body) => [
  '--input-type=module',
  '-e',
  `import { createLocalQueue } from '${new URL('../dist/index.js', import.meta.url)}';
   const queue = createLocalQueue({ module: new URL('${module}'), size: 1 }); ${body}`,
];

test('keeps to its size, and sends a job back to the worker that knows it', async () => {
  const queue = createLocalQueue({ module, size: 2 });
  const pids = await Promise.all([...'abcdef'].map((affinity) => queue.run('pid', null, { affinity })));
  expect(new Set(pids).size).toBe(2);
  for (const index of [1, 1, 0, 0])
    expect(await queue.run('pid', null, { affinity: 'ab'[index] })).toBe(pids[index]);
});

test('an idle worker does not keep the program alive', () => {
  const { stdout } = spawnSync(process.execPath, program("console.log(await queue.run('double', [4]))"));
  expect(String(stdout)).toContain('8');
});

test.runIf(process.platform === 'linux')('a busy worker ends when its owner is killed', async () => {
  const body = "await queue.run('spin', null, { onProgress: ({ message }) => console.log(message) })";
  const owner = spawn(process.execPath, program(body));
  const stat = `/proc/${Number.parseInt(await once(owner.stdout, 'data'), 10)}/stat`;
  const running = () => existsSync(stat) && !readFileSync(stat, 'utf8').includes(') Z');
  expect(running()).toBe(true);
  owner.kill('SIGKILL');
  await vi.waitFor(() => expect(running()).toBe(false), { timeout: 200_000 });
});

test('a worker that cannot start fails its job', async () => {
  const { execPath } = process;
  process.execPath = 'no-such-program';
  const outcome = createLocalQueue({ module, size: 1 }).run('pid');
  await expect(outcome).rejects.toMatchObject({ code: 'worker-failed' });
  process.execPath = execPath;
});
