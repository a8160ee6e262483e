import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { columnsOf, fit } from './fit.ts';

test('the short cut for narrow text agrees with the libraries', () => {
  for (let code = 32; code < 0x2100; code++) {
    const text = `ab${String.fromCharCode(code).repeat(5)}`;
    expect(columnsOf(text)).toBe(stringWidth(text));
  }
  for (const text of ['What’s ½ of Größe?', 'abcd漢字', 'abcde\u0301fg'])
    for (const width of [1, 5, 7]) expect(fit(text, width).trimEnd()).toBe(cliTruncate(text, width));
});
