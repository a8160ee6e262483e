import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from './printable.ts';

/** Latin, Greek and Cyrillic take a column each. The libraries look for graphemes, which is a hundred times slower. */
const narrow = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027]*$/;

/** How many of a terminal's columns the text fills. */
export const columnsOf = (text: string) => (narrow.test(text) ? text.length : stringWidth(text));

/** Cuts or pads to exactly `width` columns. Wide characters count twice, and colours not at all. */
export function fit(
  text: string,
  width: number,
  align: 'left' | 'right' = 'left',
  position: 'end' | 'middle' = 'end',
): string {
  const canSlice =
    position === 'end' && width > 0 && text.length > width && narrow.test(text.slice(0, width + 1));
  let cut = canSlice ? `${text.slice(0, width - 1)}…` : text;
  let filled = columnsOf(cut);
  // A cut through a wide character can come out a column too long.
  for (let room = width; filled > width && room >= 0; room--) {
    cut = cliTruncate(text, room, { position });
    filled = columnsOf(cut);
  }
  const padding = ' '.repeat(Math.max(width - filled, 0));
  return align === 'left' ? cut + padding : padding + cut;
}

/** Users' text, made printable and wrapped. `lead` opens the first line, and the rest hang under it. */
export function paragraph(text: string, width: number, lead = ''): string[] {
  const indent = ' '.repeat(columnsOf(lead));
  return wrapAnsi(printable(text), width - indent.length, { hard: true })
    .split('\n')
    .map((line, index) => (index === 0 ? lead : indent) + line);
}

/** Joins the blocks that have lines, with an empty line between each two. */
export function blocks(...parts: (string[] | undefined | false)[]): string[] {
  return parts.flatMap((lines) => (lines && lines.length > 0 ? ['', ...lines] : [])).slice(1);
}
