import { ItemcastError, type Question } from '@itemcast/contract';
import { mean } from 'simple-statistics';
import type { Model } from '../model/model.ts';
import { choose, likelihoodOf, typeIn } from './scores.ts';
import { type Reading, range } from './task.ts';
import { promptWindows } from './windows.ts';

/** Follows the question with one mask for each token of an answer. Answers of one length share a sequence. */
export async function readWithMasks(model: Model, question: Question): Promise<Reading> {
  const { tokenizer } = model;
  const { mask, frame } = tokenizer;
  if (mask === undefined)
    throw new ItemcastError({ code: 'unsupported-model', message: 'This model has no mask token.' });

  const texts = question.type === 'choice' ? question.options : [...new Set(question.answers)];
  const answers = await Promise.all(texts.map((text) => tokenizer.ids(` ${text}`)));
  const lengths = [...new Set(answers.map((ids) => ids.length))];
  const ofLength = (length: number) => answers.filter((ids) => ids.length === length);
  const [lead, stop] = await Promise.all([tokenizer.ids(' Answer:'), tokenizer.ids('.')]);
  const reserved = lead.length + Math.max(...lengths) + stop.length;
  const prompts = lengths.includes(0) ? [] : await promptWindows(model, question, reserved);

  const sequences = lengths.flatMap((length) =>
    prompts.map((prompt) => {
      const before = [...frame.open, ...prompt, ...lead];
      const ids = [...before, ...Array(length).fill(mask), ...stop, ...frame.close];
      return {
        ids,
        wanted: ofLength(length).flatMap(() => range(before.length, length)),
        targets: ofLength(length).flat(),
      };
    }),
  );

  return {
    sequences,
    finish(outputs) {
      const likelihoods = answers.map((ids) => {
        const first = lengths.indexOf(ids.length) * prompts.length;
        const start = 2 * ids.length * ofLength(ids.length).indexOf(ids);
        const windows = outputs.slice(first, first + prompts.length);
        const each = windows.map((window) => likelihoodOf(window.subarray(start, start + 2 * ids.length)));
        return {
          logProbability: mean(each.map((one) => one.logProbability)),
          greedy: each.some((one) => one.greedy),
        };
      });
      if (question.type !== 'choice') return typeIn(likelihoods);
      // By token, or the shortest option would nearly always win.
      return choose(
        question,
        likelihoods.map(({ logProbability }, k) => logProbability / answers[k].length),
      );
    },
  };
}
