import { expect, test } from 'vitest';
import { renameFlags } from './flag-names.ts';

test('flags become the fields of a request, and quoted or unknown ones stay', () => {
  expect(renameFlags('For "--blank", use --key-as index, --column p=2 or --key FILE (--other).')).toBe(
    'For "--blank", use `read.keyAs` index, `read.columns` p=2 or `key` FILE (--other).',
  );
  expect(renameFlags('Use --sheet NAME.', (field) => field.toUpperCase())).toBe('Use READ.SHEETS NAME.');
});
