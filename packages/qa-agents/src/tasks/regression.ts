import { keyOf, type Question } from '@itemcast/contract';
import { mean } from 'simple-statistics';
import type { Model } from '../model/model.ts';
import type { Task } from './task.ts';
import { promptWindows } from './windows.ts';

/** The paper's conventional baseline: a number from the first token, trained by squared error. */
export const regressionTask: Task<Question, number> = {
  head: { name: 'regressor', outputs: 1 },

  async read(model, question) {
    return { sequences: await layOut(model, question), finish: meanOutput };
  },

  async example(model, question) {
    return {
      sequences: await layOut(model, question),
      loss(outputs, gradients) {
        const error = meanOutput(outputs) - (question.target ?? 0);
        for (const window of gradients) window[0] = (2 * error) / gradients.length;
        return error ** 2;
      },
    };
  },
};

const meanOutput = (outputs: Float32Array[]) => mean(outputs.map(([value]) => value));

async function layOut(model: Model, question: Question) {
  const distractors =
    question.type === 'choice' ? question.options.filter((_, k) => k !== question.answer) : [];
  const answers = await model.tokenizer.ids([keyOf(question), ...distractors].join('; '));
  const prompts = await promptWindows(model, question, answers.length);
  return prompts.map((prompt) => ({ ...model.tokenizer.pair(prompt, answers), wanted: [0] }));
}
