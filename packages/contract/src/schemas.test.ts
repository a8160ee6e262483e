import { describe, expect, test } from 'vitest';
import {
  anchorsSchema,
  bankSchema,
  describePlace,
  ItemcastError,
  isInputError,
  parse,
  responsesFromRows,
  responsesSchema,
  toProblem,
} from './index.ts';

const choice = { id: 'a', type: 'choice', question: 'Pick', options: ['x', 'y'], answer: 1 };
const span = { id: 'b', type: 'span', question: 'Who?', passage: 'Ana ran.', answers: ['Ana'] };

describe('a bank', () => {
  test('may mix types', () =>
    expect(parse(bankSchema, [choice, span], { what: 'It' })).toEqual([choice, span]));

  test.each([
    [[{ ...choice, answer: 2 }], /"0.answer": it is past the last option/],
    [[{ ...choice, question: ' ' }], /"0.question": it is empty/],
    [[{ ...span, answers: ['Bo'] }], /no answer occurs in the passage/],
    [[choice, choice], /"a" is used twice/],
  ])('is refused with the field and the cause (%#)', (bank, message) => {
    expect(() => parse(bankSchema, bank, { what: 'The bank' })).toThrow(message);
  });
});

test('counts cannot exceed the people', () => {
  const anchors = { kind: 'count', rows: [{ item: 'a', n: 2, correct: 3 }] };
  expect(() => parse(anchorsSchema, anchors, { what: 'It' })).toThrow(/more than n/);
});

test('responses are indexed in order of appearance, and checked', () => {
  const responses = responsesFromRows([
    { person: 'p', item: 'b', correct: true },
    { person: 'q', item: 'a', correct: 0 },
    { person: 'p', item: 'a', correct: 1 },
  ]);
  responses.correct[2] = 2;
  expect(responses).toMatchObject({ persons: ['p', 'q'], items: ['b', 'a'], item: Int32Array.of(0, 1, 1) });
  expect(() => parse(responsesSchema, responses, { what: 'It' })).toThrow(/response 2 is scored 2/);
});

test('an error survives as data', () => {
  const problem = { code: 'not-found', message: 'No.', place: { file: 'a.csv', line: 3, column: 'n' } };
  const copy = new ItemcastError(JSON.parse(JSON.stringify(new ItemcastError(problem))));
  expect(toProblem(copy)).toEqual(problem);
  expect(describePlace(copy.place)).toBe('a.csv, line 3, column "n"');
  expect([copy, new Error('x')].map((error) => isInputError(toProblem(error)))).toEqual([true, false]);
});
