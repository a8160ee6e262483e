import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Anchors, PanelAnswers, Question, Responses } from '@itemcast/contract';
import { writeData, writePanelAnswers } from '@itemcast/formats';
import { createRandom, logistic, type Random, simulateResponses } from '@itemcast/irt-core';
import { createWriter } from './simulated-text.ts';

export interface Size {
  anchors: number;
  unseen: number;
}

export const sizes = {
  small: { anchors: 50, unseen: 500 },
  usual: { anchors: 500, unseen: 5000 },
  large: { anchors: 5000, unseen: 50_000 },
} satisfies Record<string, Size>;

export interface Shape {
  /** The share of the questions that have a passage. */
  reading: number;
  questionsPerPassage: number;
  passageWords: number;
  questionsPerTopic: number;
  /** The mean number of people who answered an anchor. */
  answers: number;
}

const mixed = {
  reading: 0.5,
  questionsPerPassage: 5,
  passageWords: 200,
  questionsPerTopic: 2500,
  answers: 200,
};

export const shapes = {
  mixed,
  'few-passages': { ...mixed, reading: 1, questionsPerPassage: 10_000 },
  'many-topics': { ...mixed, questionsPerTopic: 10 },
  'long-passages': { ...mixed, reading: 0.05, questionsPerPassage: 25, passageWords: 10_000 },
  sparse: { ...mixed, answers: 3 },
} satisfies Record<string, Shape>;

export interface Inputs {
  /** The anchors, then the new questions. */
  bank: Question[];
  responses: Responses;
  /** The same responses, as counts. */
  counts: Anchors;
  /** Without embeddings, as a file of recorded answers has none. */
  panelAnswers: PanelAnswers;
}

const fewestLabels = 4;
const longestTest = 50;
const examineeAbilities = [-1.5, -0.5, 0, 0.5, 1.5, 2.5];

/** A simulated bank of all three types of question, with simulated people and examinees. The same every time. */
export function simulateInputs(size: Size, shape: Shape = mixed): Inputs {
  const random = createRandom(1);
  const bank = simulateBank(size.anchors + size.unseen, shape, random);
  const seen = bank.map(() => random.normal());
  const truth = seen.slice(0, size.anchors).map((value) => 0.8 * value + 0.6 * random.normal());
  const answersEach = Math.min(longestTest, Math.ceil(shape.answers / 4) + 4);
  const persons = Math.round((size.anchors * shape.answers) / answersEach);
  const { responses } = simulateResponses({ persons, items: truth, answersEach, seed: 2 });

  const rows = responses.items.map((item) => ({ item, n: 0, correct: 0 }));
  responses.item.forEach((item, k) => {
    rows[item].n++;
    rows[item].correct += responses.correct[k];
  });
  const examinees = examineeAbilities.map((ability, e) => ({
    id: `examinee ${e + 1}`,
    kind: 'recorded' as const,
    answers: seen.map((value) => {
      const probability = Number(logistic(ability - 1.5 * value + random.normal()).toFixed(4));
      return { correct: probability > 0.5, probability };
    }),
  }));
  return {
    bank,
    responses,
    counts: { kind: 'count', rows: rows.filter(({ n }) => n > 0) },
    panelAnswers: { items: bank.map(({ id }) => id), examinees, embeddings: [] },
  };
}

function simulateBank(count: number, shape: Shape, random: Random): Question[] {
  const { phrase, sentence, passage } = createWriter(random);
  const reading = Math.round(count * shape.reading);
  const passages = Array.from({ length: Math.max(fewestLabels, reading / shape.questionsPerPassage) }, () =>
    passage(shape.passageWords),
  );
  const topics = Math.max(fewestLabels, Math.round(count / shape.questionsPerTopic));
  let read = 0;
  return Array.from({ length: count }, (_, k): Question => {
    const common = { id: `i${k + 1}`, question: sentence('?'), topic: `topic ${random.integer(topics)}` };
    const place =
      random.uniform() < shape.reading ? Math.floor(read++ / shape.questionsPerPassage) : undefined;
    // Where passages are few, the anchors too are spread over all of them.
    const text =
      place === undefined ? undefined : passages[(passages.length < 10 ? k : place) % passages.length];
    if (k % 4 > 0) {
      const options = [1, 2, 3, 4].map((option) => `${phrase(1, 4)} ${option}`);
      return { ...common, type: 'choice', passage: text, options, answer: random.integer(4) };
    }
    if (!text) return { ...common, type: 'text', answers: [phrase(1, 2)] };
    const words = text.slice(random.integer(text.length - 100)).split(' ', 4);
    return { ...common, type: 'span', passage: text, answers: [words.slice(1, 3).join(' ')] };
  });
}

/** Writes the inputs as a user would have them, and gives the files' paths. */
export async function writeInputs({ bank, responses, counts, panelAnswers }: Inputs, folder: string) {
  await mkdir(folder, { recursive: true });
  const write = async (name: string, content: Parameters<typeof writeFile>[1]) => {
    await writeFile(join(folder, name), content);
    return join(folder, name);
  };
  const anchors = responses.items.length;
  return {
    bank: await write('bank.jsonl', writeData({ questions: bank }, 'jsonl')),
    anchorBank: await write('anchors.jsonl', writeData({ questions: bank.slice(0, anchors) }, 'jsonl')),
    newBank: await write('new.jsonl', writeData({ questions: bank.slice(anchors) }, 'jsonl')),
    responses: await write('responses.csv', writeData({ responses }, 'csv')),
    counts: await write('counts.csv', writeData({ anchors: counts }, 'csv')),
    panelAnswers: await write('panel-answers.csv', writePanelAnswers(panelAnswers)),
  };
}

export type InputFiles = Awaited<ReturnType<typeof writeInputs>>;
