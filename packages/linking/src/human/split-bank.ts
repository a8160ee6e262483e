import type { HumanData, Question } from '@itemcast/contract';
import { itemsOf } from './measure.ts';

/** The ids of a bank's questions that have human data, and of the rest, in the bank's order. */
export function splitBank({ bank, human }: { bank: Question[]; human?: HumanData }) {
  const known = new Set(human && itemsOf(human));
  const ids = bank.map(({ id }) => id);
  return { anchors: ids.filter((id) => known.has(id)), unseen: ids.filter((id) => !known.has(id)) };
}
