import { expect, test } from 'vitest';
import { responsesFromRows, responsesSchema } from './responses.ts';

test.each([0.5, 2, -1, 256, Number.NaN, null, undefined, ''])(
  'a score of %j is not taken for wrong',
  (correct) => {
    expect(() => responsesFromRows([{ person: 'ana', item: 'q1', correct }])).toThrow(/"ana" has a score/);
  },
);

test('two items cannot share an id', () => {
  const responses = responsesFromRows([{ person: 'ana', item: 'q1', correct: true }]);
  expect(responsesSchema.safeParse(responses).success).toBe(true);
  expect(responsesSchema.safeParse({ ...responses, items: ['q1', 'q1'] }).success).toBe(false);
});
