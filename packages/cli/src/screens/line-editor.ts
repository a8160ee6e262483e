import { coloured, paint } from '../terminal.ts';
import { columnsOf } from '../text/fit.ts';
import { printable } from '../text/printable.ts';
import type { Press } from './use-keys.ts';

/** A line being typed: the text on each side of the cursor. */
export interface Line {
  before: string;
  after: string;
}

export const lineOf = (text = ''): Line => ({ before: text, after: '' });
export const textOf = ({ before, after }: Line) => before + after;

const segmenter = new Intl.Segmenter();
const characterAt = (text: string, index: number) => segmenter.segment(text).containing(index)?.segment ?? '';

/** The line after a key, or undefined for a key that does not edit. */
export function edit(line: Line, { name, text }: Press): Line | undefined {
  const { before, after } = line;
  const previous = characterAt(before, before.length - 1);
  const next = characterAt(after, 0);
  const shortened = before.slice(0, before.length - previous.length);
  switch (name) {
    case 'text':
      return { before: before + text, after };
    case 'backspace':
      return { before: shortened, after };
    case 'ctrl+d':
      return { before, after: after.slice(next.length) };
    case 'leftArrow':
      return { before: shortened, after: previous + after };
    case 'rightArrow':
      return { before: before + next, after: after.slice(next.length) };
    case 'home':
    case 'ctrl+a':
      return { before: '', after: textOf(line) };
    case 'end':
    case 'ctrl+e':
      return lineOf(textOf(line));
    case 'ctrl+u':
      return { before: '', after };
    case 'ctrl+k':
      return lineOf(before);
    case 'ctrl+w':
      return { before: before.trimEnd().replace(/\S+$/, ''), after };
  }
}

/** The line with its cursor, scrolled so that the cursor is within `width`. */
export function drawLine(line: Line, width: number): string {
  const characters = [...printable(line.before)];
  const shown = characters.slice(-width);
  while (shown.length > 0 && columnsOf(shown.join('')) > width - 4) shown.shift();
  const after = printable(line.after);
  const next = characterAt(after, 0);
  const rest = coloured ? paint('inverse', next || ' ') + after.slice(next.length) : `▏${after}`;
  return (shown.length < characters.length ? '…' : '') + shown.join('') + rest;
}
