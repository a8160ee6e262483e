import type { ChoiceQuestion } from '@itemcast/contract';
import { mean } from 'simple-statistics';
import type { Model } from '../model/model.ts';
import { choose, crossEntropy } from './scores.ts';
import { range, type Task } from './task.ts';
import { promptWindows } from './windows.ts';

/**
 * [CLS] passage question [SEP] option [SEP] option ... [SEP], as in the paper. An option's score is the
 * mean of its tokens' scores, over all windows, so one head serves any number of options.
 */
export const choiceTask: Task<ChoiceQuestion> = {
  head: { name: 'option_scorer', outputs: 1 },

  async read(model, question) {
    const { sequences, scores } = await layOut(model, question, question.options);
    return { sequences, finish: (outputs) => choose(question, scores(outputs)) };
  },

  async example(model, question, random) {
    // Shuffled, so that an option's place tells nothing.
    const order = random.shuffle(range(0, question.options.length));
    const { sequences, stretches, scores } = await layOut(
      model,
      question,
      order.map((option) => question.options[option]),
    );
    return {
      sequences,
      loss(outputs, gradients) {
        const { loss, gradient } = crossEntropy(scores(outputs), order.indexOf(question.answer));
        for (const window of gradients) {
          for (const [option, { start, end }] of stretches.entries()) {
            window.fill(gradient[option] / (end - start) / gradients.length, start, end);
          }
        }
        return loss;
      },
    };
  },
};

async function layOut(model: Model, question: ChoiceQuestion, options: string[]) {
  const { tokenizer } = model;
  const { close } = tokenizer.frame;
  const listed: number[] = [];
  const places: number[] = [];
  const stretches: { start: number; end: number }[] = [];
  for (const option of options) {
    if (listed.length > 0) listed.push(...close);
    const read = await tokenizer.ids(` ${option}`);
    // A tokenizer may drop all of an option, such as a control character.
    const ids = read.length > 0 ? read : close;
    stretches.push({ start: places.length, end: places.length + ids.length });
    for (const id of ids) places.push(listed.push(id) - 1);
  }
  const sequences = (await promptWindows(model, question, listed.length)).map((prompt) => {
    const pair = tokenizer.pair(prompt, listed);
    return { ...pair, wanted: places.map((place) => pair.second.start + place) };
  });
  const scores = (outputs: Float32Array[]) =>
    stretches.map(({ start, end }) => mean(outputs.map((window) => mean([...window.subarray(start, end)]))));
  return { sequences, stretches, scores };
}
