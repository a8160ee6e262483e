import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bin } from '../cli-files.ts';
import { measureProcess } from '../measure-process.ts';
import { show } from '../show.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    queue: { type: 'string' },
    banks: { type: 'string', default: '../shared/data' },
    panel: { type: 'string', default: 'quick' },
    corpus: { type: 'string' },
    'train-only': { type: 'boolean' },
  },
});
if (!values.queue) throw new Error('Start a Redis, and give its URL as --queue.');
const queue = values.queue;

/** Resolves when it is ready for jobs, with no model loaded. */
async function startWorker(core: number, flags: string[]) {
  const worker = spawn('taskset', ['-c', String(core), process.execPath, bin, 'worker', ...flags], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.on('exit', () => worker.kill('SIGKILL'));
  const ended = once(worker, 'close');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    worker.stderr.on('data', (words) => {
      log += words;
      if (log.includes('Serving')) resolve();
    });
    ended.then(() => reject(new Error(log)), reject);
  });
  return () => worker.kill() && ended;
}

/** From an empty cache. The caller and Redis have no core of their own when every core has a worker. */
async function build(bank: string, workers: number) {
  const folder = temporaryFolder();
  const flags = ['--queue', queue, '--data', join(folder, 'data')];
  const stops = await Promise.all(Array.from({ length: workers }, (_, core) => startWorker(core, flags)));
  const panel = (verb: string, ...args: string[]) =>
    measureProcess(process.execPath, [bin, 'panel', verb, bank, ...args, ...flags, '--json']);
  const built = join(folder, 'panel');
  const corpus = values.corpus ? ['--corpus', values.corpus] : [];
  const train = await panel('train', '--panel', values.panel, '--out', built, ...corpus);
  const answer = values['train-only'] ? undefined : await panel('answer', '--panel', built);
  await Promise.all(stops.map((stop) => stop()));
  return {
    seconds: {
      train: train.seconds,
      ...(answer && { answer: answer.seconds, both: train.seconds + answer.seconds }),
    },
    result: readFileSync(join(built, 'panel.json'), 'utf8') + (answer?.stdout ?? ''),
  };
}

for (const name of positionals.length > 0 ? positionals : ['squad', 'trivia']) {
  const bank = join(values.banks, name, 'bank.jsonl');
  const [one, two] = [await build(bank, 1), await build(bank, 2)];
  if (one.result !== two.result) throw new Error('One worker and two gave different weights or answers.');
  const twoSeconds = Object.values(two.seconds);
  const ratios = Object.entries(one.seconds).map(([step, seconds], k) => [step, seconds / twoSeconds[k]]);
  show(`${name}, ${values.panel}: seconds`, {
    'one worker': one.seconds,
    'two workers': two.seconds,
    'x faster': Object.fromEntries(ratios),
  });
}
