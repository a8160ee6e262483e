import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { evaluate, link, predict } from '@itemcast/linking';
import { simulateEmbeddings } from './embeddings.ts';
import { type Shape, type Size, simulateInputs } from './inputs.ts';

export const libraryCalls = ['link', 'predict', 'evaluate'] as const;

export interface CallTimes {
  seconds: number;
  /** The longest stretch in which a stop would not have been noticed. */
  deafSeconds: number;
}

/** Times a use case with embeddings as large as the `quick` panel's, which no file of recorded answers holds. */
export async function timeCall(
  call: (typeof libraryCalls)[number],
  size: Size,
  shape: Shape,
  folder: string,
): Promise<CallTimes> {
  const { bank, responses, panelAnswers } = simulateInputs(
    call === 'predict' ? size : { ...size, unseen: 0 },
    shape,
  );
  const embeddings = simulateEmbeddings(bank);
  const request = { bank, human: { responses }, panelAnswers: { ...panelAnswers, embeddings } };
  const useCases = { predict, evaluate, link: () => link({ ...request, out: join(folder, 'embedded') }) };

  const delays = monitorEventLoopDelay();
  // It measures between its own ticks, so it needs one on each side of the call.
  const tick = () => setTimeout(25);
  delays.enable();
  await tick();
  const start = performance.now();
  await useCases[call](request);
  const seconds = (performance.now() - start) / 1000;
  await tick();
  return { seconds, deafSeconds: delays.max / 1e9 };
}
