import type { Question } from '@itemcast/contract';
import { createRandom } from '@itemcast/irt-core';
import { readSafetensors, writeSafetensors } from '../checkpoint/safetensors.ts';
import type { StoredTensors } from '../checkpoint/stored-tensor.ts';
import type { Model } from '../model/model.ts';
import { checkedHash, removeChecked } from '../store/checked-file.ts';
import { type TaskName, tasks } from '../tasks/tasks.ts';
import { Trainer } from './trainer.ts';

export interface Recipe {
  task: TaskName;
  /** A regression needs each one's `target`. */
  questions: (Question & { target?: number })[];
  epochs: number;
  learningRate: number;
  batchSize: number;
  /** Only the top layers learn. By default all do, and the embeddings too. */
  trainedLayers?: number;
  seed: number;
}

const warmUpShare = 0.1;

export const stepsOf = ({ questions, batchSize, epochs }: Recipe): number =>
  epochs * Math.ceil(questions.length / batchSize);

/** With the weights and moments in `pausedFileOf`, all that another worker needs to go on to the very same result. */
export interface Pause {
  step: number;
  /** The questions that are left of this epoch. */
  order: number[];
  random: readonly number[];
  loss?: number;
  adam: Pick<Trainer, 'steps' | 'owedDecay'>;
}

export interface TrainingJob {
  recipe: Recipe;
  /** Takes the weights that changed. */
  file: string;
  /** Asks for a pause once this many steps are done. */
  pauseAt?: number;
  resume?: Pause;
}

const pausedFileOf = (file: string) => `${file}.paused`;

/** The learning rate rises linearly, then falls linearly. It returns nothing unless it has paused. */
export async function fineTuneModel(
  model: Model,
  { recipe, from, file, pauseAt = Infinity, resume }: TrainingJob & { from?: StoredTensors },
  onStep: (done: number, loss: number | undefined) => Promise<void>,
): Promise<Pause | undefined> {
  const { questions, learningRate, batchSize, trainedLayers, seed } = recipe;
  const task = tasks[recipe.task];
  const random = createRandom(seed);
  // Another run of the same fine-tuning may have finished, and deleted the file.
  const paused = resume && (await checkedHash(pausedFileOf(file))) ? resume : undefined;
  const start = paused ? await readSafetensors(pausedFileOf(file)) : from;
  const trainer = new Trainer(model, { head: task.head, random, trainedLayers, from: start });
  const steps = stepsOf(recipe);
  const warmUp = Math.ceil(warmUpShare * steps);
  let { step, order, loss } = paused ?? { step: 0, order: [] as number[] };
  if (paused) random.restore(paused.random);
  Object.assign(trainer, paused?.adam);
  try {
    while (step < steps) {
      const adam = { steps: trainer.steps, owedDecay: trainer.owedDecay };
      const here = { step, order, loss, adam, random: random.save() };
      if (order.length === 0) order = random.shuffle(questions.keys());
      const examples = [];
      for (const index of order.slice(0, batchSize))
        examples.push(await task.example(model, questions[index], random));
      order = order.slice(batchSize);
      const fitting = examples.filter(({ sequences }) => sequences.length > 0);
      // Weights become variables at an update, so each side of a pause needs one.
      if (step >= pauseAt && adam.steps > 0 && fitting.length > 0) {
        await writeSafetensors(pausedFileOf(file), [
          ...trainer.weights.changed(),
          ...trainer.weights.moments(),
        ]);
        return here;
      }
      step++;
      if (fitting.length > 0) {
        const rate = learningRate * Math.min(step / warmUp, (steps + 1 - step) / (steps + 1 - warmUp));
        const latest = await trainer.step(fitting, rate);
        loss = 0.9 * (loss ?? latest) + 0.1 * latest;
      }
      await onStep(step, loss);
    }
    await writeSafetensors(file, trainer.weights.changed());
    await removeChecked(pausedFileOf(file));
  } finally {
    trainer.dispose();
  }
}
