import { expect, test } from 'vitest';
import { equate, estimateAbility, fitRasch, simulateResponses } from './index.ts';

const { responses } = simulateResponses({ persons: 20, items: 5, seed: 1 });
const calibration = [{ item: 'a', difficulty: 0 }];

test.each([
  () => estimateAbility([0, 1], 1, 'EAP'),
  () => fitRasch(responses, { method: 'MML' }),
  () => fitRasch(responses, { abilities: 'mle' }),
  () => equate(calibration, calibration, { method: 'Haebara' }),
])('a misspelt method is refused (%#)', (run) => expect(run).toThrow(/There is no method/));
