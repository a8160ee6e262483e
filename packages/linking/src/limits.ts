import { ItemcastError } from '@itemcast/contract';

/** Past these a run would outgrow Node's memory or its longest string. Each fit ends in a step that costs the cube of the examinees. */
const limits = {
  anchors: { most: 25_000, remedy: 'Keep the human data of those that are most like the new questions.' },
  'new questions': {
    most: 250_000,
    remedy: 'Save a predictor with "itemcast link", and give it the bank in parts.',
  },
  examinees: { most: 1000, remedy: 'Keep a few hundred that span the range from weak to strong.' },
};

export function checkLimit(what: keyof typeof limits, count: number): void {
  const { most, remedy } = limits[what];
  if (count <= most) return;
  const [found, allowed] = [count, most].map((value) => value.toLocaleString('en'));
  const message = `There are ${found} ${what}, and one run takes at most ${allowed}.`;
  throw new ItemcastError({ code: 'too-large', message, remedy });
}
