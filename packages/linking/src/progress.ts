import { setImmediate } from 'node:timers/promises';
import type { RunOptions, Stage } from '@itemcast/contract';
import type { Steps } from '@itemcast/irt-core';

/** Lets a stop arrive, and obeys it. */
export async function pause({ signal }: RunOptions): Promise<void> {
  await setImmediate();
  signal?.throwIfAborted();
}

/** Starts a line of work. Await the result after each step: it reports, and pauses. */
export function startTask(run: RunOptions, stage: Stage, label: string, total: number): () => Promise<void> {
  let done = 0;
  const report = () => run.onProgress?.({ type: 'task', stage, label, done, total, unit: 'steps' });
  run.signal?.throwIfAborted();
  report();
  return async () => {
    done++;
    report();
    await pause(run);
  };
}

/** Runs steps to their end, and about ten times a second lets a stop in and tells `report` the share done. */
export async function complete<Result>(
  steps: Steps<Result>,
  { signal }: RunOptions,
  report?: (share: number) => void,
) {
  for (let due = performance.now() + 100; ; ) {
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < due) continue;
    report?.(step.value);
    await setImmediate();
    due = performance.now() + 100;
  }
}

/** Completes a calibration, as a line of work of its own. */
export async function follow<Result>(steps: Steps<Result>, label: string, run: RunOptions) {
  let done = 0;
  const report = (share: number) => {
    done = Math.max(done, Math.floor(100 * share));
    run.onProgress?.({ type: 'task', stage: 'calibrate', label, done, total: 100, unit: 'steps' });
  };
  report(0);
  const result = await complete(steps, run, report);
  report(1);
  return result;
}
