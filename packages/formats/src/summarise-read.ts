import { countOf } from '@itemcast/contract';
import type { AnyRead } from './read-any.ts';

/** Such as "120 questions and skipped 2", to follow the word "Read". */
export function summariseRead(read: AnyRead): string {
  if (read.kind === 'anchors') return countOf(read.anchors.rows.length, 'anchor');
  if (read.kind === 'bank')
    return `${countOf(read.questions.length, 'question')} and skipped ${read.skipped.length}`;
  const { persons, items, correct } = read.responses;
  const right = correct.reduce((sum, score) => sum + score, 0);
  return `${countOf(correct.length, 'response')}, ${right} right, by ${countOf(persons.length, 'person')} to ${countOf(items.length, 'item')}`;
}
