import { join } from 'node:path';
import type { Question } from '@itemcast/contract';
import { openPredictor } from '@itemcast/linking';
import { median, quantile, sum } from 'simple-statistics';
import { show } from '../show.ts';
import { temporaryFolder } from '../temporary-folder.ts';
import { type RunningServer, secondsOf } from './running-server.ts';

export interface Linked extends RunningServer {
  id: string;
  /** Questions that no model has answered yet. */
  fresh(count: number): Question[];
}

export async function timeOneQuestion({ client, id, fresh }: Linked): Promise<void> {
  const times: number[] = [];
  for (const question of fresh(60))
    times.push(1000 * (await secondsOf(() => client.predict({ id, questions: [question] }))));
  show('One new question, warm', {
    ms: { median: median(times), p90: quantile(times, 0.9), most: Math.max(...times) },
  });
}

/** Both sides answer the same questions, each into a cache of its own, and take turns to go first. */
export async function timeBatch({ client, id, data, fresh }: Linked): Promise<void> {
  process.env.ITEMCAST_DATA = temporaryFolder();
  const predictor = await openPredictor(join(data, 'results', id, 'predictor'));
  await predictor.warm();
  const size = 200;
  const sides = [
    { name: 'library', times: [] as number[], predict: (bank: Question[]) => predictor.predict({ bank }) },
    {
      name: 'HTTP',
      times: [] as number[],
      predict: (questions: Question[]) => client.predict({ id, questions }),
    },
  ];
  for (let round = 0; round < 4; round++) {
    const questions = fresh(size);
    for (const { times, predict } of round % 2 ? sides.toReversed() : sides)
      times.push(await secondsOf(() => predict(questions)));
  }
  const rows = sides.map(({ name, times }) => [
    name,
    {
      'questions/s': (size * times.length) / sum(times),
      'time, as a share': sum(times) / sum(sides[0].times),
    },
  ]);
  show(`Batches of ${size} new questions`, Object.fromEntries(rows));
}
