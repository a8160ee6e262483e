import { expect, test } from 'vitest';
import { sortedBy } from './arrange.ts';

test('numbers and numbered texts sort by size, and gaps stay last in both directions', () => {
  const sorted = (values, descending) => sortedBy(values, (value) => value, descending);
  expect(sorted([-0.5, undefined, 0, -1.25, 10], false)).toEqual([-1.25, -0.5, 0, 10, undefined]);
  expect(sorted(['q9', '', 'Q10', 'q1'], true)).toEqual(['Q10', 'q9', 'q1', '']);
});
