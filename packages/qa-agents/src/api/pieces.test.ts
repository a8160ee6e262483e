import { expect, test } from 'vitest';
import { splitIntoPieces } from './pieces.ts';

const ask = (question, passage) => ({ id: question, type: 'text', question, passage, answers: [] });
const ids = (pieces) => pieces.map((piece) => piece.map(({ id }) => id).join(' '));

test("pieces are cut at their size, longest first, but not among one passage's questions", () => {
  const questions = [
    ask('a', 'river'),
    ask('bb'),
    ask('ccc', 'river'),
    ask('d'),
    ask('e', 'hills'),
    ask('fff'),
  ];
  expect(ids(splitIntoPieces(questions, 4))).toEqual(['e', 'ccc a', 'fff bb', 'd']);
});

test('a passage with very many questions is still cut', () => {
  const passage = 'word '.repeat(1000);
  const pieces = splitIntoPieces(
    Array.from({ length: 12 }, (_, k) => ask(`q${k}`, passage)),
    4,
  );
  expect(pieces.map(({ length }) => length)).toEqual([4, 4, 4]);
});
