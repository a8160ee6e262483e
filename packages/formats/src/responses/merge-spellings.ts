import { quoteSome } from '@itemcast/contract';
import type { Input } from '../source.ts';
import type { Marks } from './marks.ts';
import { eachRepeat } from './repeats.ts';

/**
 * In a typed long table, "Q1" and "q1" are one question, and "Ana" and "ANA" one person. Generated ids may
 * differ in case alone, so spellings stay apart if joining them would give someone two answers to a question.
 */
export function mergeSpellings(input: Input, marks: Marks): Marks {
  const { entries } = marks;
  for (const side of ['item', 'person'] as const) {
    const ids = side === 'item' ? marks.items.map(({ id }) => id) : marks.persons;
    const numbers = new Map<string, number>();
    const isFirst = ids.map(
      (id) => !numbers.has(id.toLowerCase()) && Boolean(numbers.set(id.toLowerCase(), numbers.size)),
    );
    if (numbers.size === ids.length) continue;

    const renumbered = ids.map((id) => numbers.get(id.toLowerCase()) ?? 0);
    const merged = entries[side].subarray(0, entries.size).map((number) => renumbered[number]);
    if (countRepeats(marks, { [side]: merged }) > countRepeats(marks)) continue;
    entries[side] = merged;
    const firsts = <Value>(list: Value[]) => list.filter((_, at) => isFirst[at]);
    if (side === 'item') marks.items = firsts(marks.items);
    else
      [marks.persons, marks.personGroups] = [
        firsts(marks.persons),
        marks.personGroups && firsts(marks.personGroups),
      ];
    const message = `Ids that differ only in letter case were taken as one: ${quoteSome(ids.filter((_, at) => !isFirst[at]))}.`;
    input.warnings.push({ code: 'spellings-merged', message, place: { file: input.file } });
  }
  return marks;
}

function countRepeats({ entries, persons, items }: Marks, changed = {}): number {
  let count = 0;
  eachRepeat({ ...entries, ...changed }, { persons: persons.length, items: items.length }, (earlier) => {
    count++;
    return earlier;
  });
  return count;
}
