import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { bin } from '../cli-files.ts';
import { type Measured, measureProcess } from '../measure-process.ts';
import type { Fitted } from './own-fit.ts';

export type Peer = 'TAM' | 'mirt' | 'psychotools' | 'NumPyro';

const suite = process.argv[1];
const peersFolder = join(suite, '../../../peers');
const oneThread = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };
/** Keeps the compiler and collector threads of Node, and the threads of XLA, to one core as well. */
const pin = spawnSync('taskset', ['-c', '0', 'true']).status === 0 ? ['taskset', '-c', '0'] : [];

/** The median of several runs, by `time`. */
async function medianRun(runs: number, words: string[], time: (run: Measured) => number): Promise<Measured> {
  const [command, ...args] = [...pin, ...words];
  const measured: Measured[] = [];
  while (measured.length < runs) measured.push(await measureProcess(command, args, oneThread));
  return measured.sort((a, b) => time(a) - time(b))[runs >> 1];
}

async function runFit(runs: number, words: string[]): Promise<{ fit: Fitted; whole: Measured }> {
  const whole = await medianRun(runs, words, ({ stdout }) => JSON.parse(stdout).seconds);
  return { fit: JSON.parse(whole.stdout), whole };
}

export const runLibrary = (runs: number, method: string, source: string) =>
  runFit(runs, [process.execPath, '--expose-gc', suite, '--fit', method, source]);

export function runCommand(runs: number, method: string, file: string): Promise<Measured> {
  return medianRun(
    runs,
    [process.execPath, bin, 'calibrate', file, '--method', method, '--json'],
    (run) => run.seconds,
  );
}

/** Uses the first R or Python on the PATH that has the peer. Undefined if none has. */
export function runPeer(runs: number, peer: Peer, file: string) {
  const [name, check, args] =
    peer === 'NumPyro'
      ? ['python', ['-c', 'import numpyro'], [join(peersFolder, 'calibrate_numpyro.py'), file]]
      : [
          'Rscript',
          ['-e', `stopifnot(length(find.package(c("${peer}", "data.table"))) == 2)`],
          [join(peersFolder, 'calibrate.R'), peer, file],
        ];
  const programs = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const program = programs.find((path) => spawnSync(path, check).status === 0);
  return program ? runFit(runs, [program, ...args]) : undefined;
}
