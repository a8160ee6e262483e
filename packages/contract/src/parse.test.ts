import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { parse } from './parse.ts';

test('stops at the first fault of a long list', () => {
  const isGood = vi.fn(() => false);
  const list = Array.from({ length: 100 }, () => 0);
  expect(() => parse(z.array(z.custom(isGood)), list, { what: 'The list' })).toThrow('at "0"');
  expect(isGood).toHaveBeenCalledOnce();
});
