import { type Problem, toProblem } from '@itemcast/contract';
import { useState } from 'react';

/** Something that the user sets off, and what went wrong with it. Unless it `overlaps`, a second click is ignored. */
export function useAction({ overlaps = false } = {}) {
  const [underWay, setUnderWay] = useState(0);
  const [problem, setProblem] = useState<Problem>();
  const busy = underWay > 0;
  async function run(action: () => Promise<unknown>) {
    if (busy && !overlaps) return;
    setUnderWay((count) => count + 1);
    setProblem(undefined);
    await action().catch((error) => setProblem(toProblem(error)));
    setUnderWay((count) => count - 1);
  }
  return { run, busy, problem };
}
