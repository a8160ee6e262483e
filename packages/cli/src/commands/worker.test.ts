import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasRedis, startRedis } from '../../../jobs/src/fixtures/redis-server.js';
import { bin, example, run, temporaryFolder } from '../fixtures/program.ts';
import { environment } from '../fixtures/terminal.js';

const cwd = temporaryFolder();
const backbone = join(import.meta.dirname, '../../../qa-agents/src/fixtures/checkpoints/roberta');
const members = [
  { backbone, trainingSizes: [8, 16], epochs: 3 },
  { kind: 'embedding', backbone },
];
writeFileSync(join(cwd, 'panel.json'), JSON.stringify({ members }));
const predict = [
  'predict',
  example.bank,
  '--responses',
  example.responses,
  '--panel',
  'panel.json',
  '--json',
];

const dieInMidJob = new URL('../fixtures/die-in-mid-job.js', import.meta.url);

/** Starts the built program, and leaves this process free for Redis's log and other programs. */
function start(args, env = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: { ...environment, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (words) => {
      output[name] += words;
    });
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return {
    child,
    ended,
    says: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => pattern.test(output.stderr) && resolve();
        child.stderr.on('data', look);
        ended.then(() => reject(new Error(`It ended without ${pattern}: ${output.stderr}`)));
        look();
      }),
  };
}

async function resultOf({ ended }) {
  const { status, stdout, stderr } = await ended;
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A new Redis and data folder. Workers see the folder at another path. */
async function openCluster(name, settings = {}) {
  const redis = await startRedis(settings);
  onTestFinished(redis.remove);
  mkdirSync(join(cwd, name));
  symlinkSync(join(cwd, name), join(cwd, `${name} mounted`), 'junction');
  const startWorker = (env = {}, data = `${name} mounted`) =>
    start(['worker', '--queue', redis.url, '--data', data, '--engine', 'wasm', '--workers', '1'], env);
  return { redis, startWorker, flags: ['--queue', redis.url, '--data', name] };
}

describe.skipIf(!hasRedis)('over a queue', () => {
  test.each([false, true])(
    'a run gives the result of one machine, though a worker is killed and Redis restarts (persistent: %s)',
    async (persistent) => {
      const name = `data ${persistent}`;
      const { redis, startWorker, flags } = await openCluster(name, { persistent, password: 'sesame' });
      const caller = start([...predict, ...flags, '--report', `${name}.html`]);
      await caller.says(/No worker for this run/);
      const doomed = startWorker({ NODE_OPTIONS: `--import=${dieInMidJob}` });
      const [, killedJob] = /Job (\w+) \(train\) started\.\n$/.exec((await doomed.ended).stderr);

      const [first, second] = [startWorker(), startWorker()];
      await Promise.any([first, second].map(({ says }) => says(new RegExp(`${killedJob} .train. started`))));
      await redis.kill();
      await redis.start();
      const { predictions } = await resultOf(caller);
      const alone = await resultOf(start([...predict, '--engine', 'wasm', '--data', 'alone']));
      expect(predictions).toEqual(alone.predictions);

      for (const { child } of [first, second]) child.kill('SIGTERM');
      const ends = await Promise.all([first, second, caller].map(({ ended }) => ended));
      expect(ends.map(({ status }) => status)).toEqual([0, 0, 0]);
      const report = readFileSync(join(cwd, `${name}.html`), 'utf8');
      expect(report).toContain('--queue redis://USER:PASSWORD@127.0.0.1');
      expect(JSON.stringify(ends) + report).not.toContain('sesame');
    },
  );

  test('a panel trained elsewhere answers on a worker, which has a hub cache of its own', async () => {
    const { startWorker, flags } = await openCluster('elsewhere');
    const hubs = ['our hub', 'their hub'].map((name) => ({
      HF_HUB_CACHE: join(cwd, name),
      HF_HUB_OFFLINE: '1',
    }));
    const install = ({ HF_HUB_CACHE }) => {
      const repository = join(HF_HUB_CACHE, 'models--test--tiny');
      cpSync(backbone, join(repository, 'snapshots/abc123'), { recursive: true });
      mkdirSync(join(repository, 'refs'));
      writeFileSync(join(repository, 'refs/main'), 'abc123');
    };
    install(hubs[0]);
    const spec = { members: [{ backbone: 'test/tiny', trainingSizes: [8], epochs: 1 }] };
    writeFileSync(join(cwd, 'hub.json'), JSON.stringify(spec));
    const panel = (...args) => start(['panel', ...args, example.bank, '--engine', 'wasm', '--json'], hubs[0]);
    await resultOf(panel('train', '--panel', 'hub.json', '--out', 'trained', '--data', 'alone'));
    const alone = await resultOf(panel('answer', '--panel', 'trained', '--data', 'alone'));

    const early = panel('answer', '--panel', 'trained', ...flags);
    await early.says(/No worker/);
    startWorker(hubs[1]);
    expect(await early.ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^! No worker.*\nError: On the worker .*test\/tiny has to be downloaded/),
    });
    install(hubs[1]);
    expect(await resultOf(panel('answer', '--panel', 'trained', ...flags))).toEqual(alone);
  });

  test('a run says why the workers that are there do not fit, and Ctrl-C ends its wait', async () => {
    const { startWorker, flags } = await openCluster('misfits');
    await Promise.all([startWorker(), startWorker({}, 'mistyped')].map(({ says }) => says(/Serving/)));
    const caller = start([...predict, ...flags, '--engine', 'native']);
    await caller.says(/has another data folder/);
    await caller.says(/runs on another engine \(WebAssembly/);
    caller.child.kill('SIGINT');
    expect((await caller.ended).status).toBe(130);
  });

  test('a queue without a data folder, or one that is down, is refused at once', async () => {
    const { redis, startWorker, flags } = await openCluster('down', { password: 'sesame' });
    const ends = [await start([...predict, '--queue', redis.url]).ended];
    ends.push(run([...predict, `--queu=${redis.url}`], { cwd }));
    await redis.kill();
    ends.push(await start([...predict, ...flags]).ended, await startWorker().ended);
    expect(ends).toMatchObject([
      { status: 2, stderr: expect.stringContaining('needs a data folder') },
      { status: 2, stderr: expect.stringContaining('Unknown option') },
      { status: 1, stderr: expect.stringContaining('ECONNREFUSED') },
      { status: 1, stderr: expect.stringContaining('ECONNREFUSED') },
    ]);
    expect(JSON.stringify(ends)).not.toContain('sesame');
  });
});
