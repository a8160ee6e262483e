import { quote, quoteSome } from '@itemcast/contract';
import { ambiguous, invalid } from '../faults.ts';
import { isNoValue } from '../spelling.ts';
import { markOf } from './judge-scores.ts';
import type { Marks } from './marks.ts';

/** The error for entry `k`, which cannot be scored, with each remedy that could fit the file. */
export function unknownCell(marks: Marks, k: number, areChoices: boolean) {
  const { texts } = marks.entries.values;
  const cell = texts[marks.entries.value[k]];
  const place = marks.placeOf(k);
  const ifMissing = `If it means that the question was not shown, use --missing ${/^[\w.-]+$/.test(cell) ? cell : 'CODE'}.`;
  if (areChoices)
    return invalid(`The answer ${quote(cell)} is not one of the question's options.`, ifMissing, place);

  const codes = texts.filter((text) => !isNoValue(text)).sort();
  const others = codes.filter((code) => code !== '0' && code !== '1');
  const hasScores = codes.includes('0') && codes.includes('1');
  const remedies = [
    codes.length === 1 && `If it ticks a right answer, use --recode ${cell}=1 --blank wrong.`,
    codes.length === 2 &&
      `If ${codes[1]} is right and ${codes[0]} is wrong, use --recode ${codes[0]}=0,${codes[1]}=1.`,
    (hasScores || others.length < 2) && cell.length < 8 && ifMissing,
    !hasScores &&
      marks.holds !== 'scores' &&
      'If the cells are raw choices, give the keys with --key FILE, --key-row LABEL, --key-row first or a bank.',
    marks.holds !== 'scores' &&
      codes.every((code) => /^\d\d?$/.test(code)) &&
      'To score numbered choices by the bank, use --choices-as position (from 1) or index (from 0).',
    (markOf(cell) ?? 0) > 1 && 'If they are marks, use --full-marks N or --full-marks highest.',
    !marks.repeats && 'If the column is not a question, use --ignore-columns.',
  ];
  return ambiguous(
    `The cell ${quote(cell)} is not a score of 0 or 1. The file's cells hold ${quoteSome(codes, 6)}.`,
    remedies.filter(Boolean).join(' '),
    place,
  );
}
