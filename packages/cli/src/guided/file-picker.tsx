import { useMemo } from 'react';
import { Frame, listRow } from '../screens/frame.tsx';
import { drawLine, edit, type Line, lineOf, textOf } from '../screens/line-editor.ts';
import { firstShown, move } from '../screens/scroll.ts';
import { useKeys } from '../screens/use-keys.ts';
import { useSize } from '../screens/use-size.ts';
import { paint } from '../terminal.ts';
import { quietLines } from '../text/notes.ts';
import { printable } from '../text/printable.ts';
import { isFolder, pathChoices } from './path-choices.ts';

interface Props {
  title: string;
  hint: string;
  /** The folder to open in, with its separator. */
  start?: string;
  done(file: string): void;
}

const room = 8;

/** A path to type or drop in, over the files that match it. */
export function FilePicker({ title, hint, start, done }: Props) {
  const { width } = useSize();
  const { line, cursor } = useKeys({ line: lineOf(start), cursor: 0 }, ({ line, cursor }, key) => {
    const edited = edit(line, key);
    if (edited) return { line: withoutOffered(edited, start), cursor: 0 };
    const choices = pathChoices(textOf(line));
    const choice = choices.at(cursor);
    if (choice === undefined) return undefined;
    if (key.name === 'return' && !isFolder(choice)) return void done(choice.replace(/^-/, './-'));
    if (key.name === 'return' || key.name === 'tab') return { line: lineOf(choice), cursor: 0 };
    return { line, cursor: move(cursor, key, choices.length - 1, room) ?? cursor };
  });
  const typed = textOf(line);
  const choices = useMemo(() => pathChoices(typed), [typed]);
  const first = firstShown(cursor, choices.length, room);
  const rows = choices
    .slice(first, first + room)
    .map((path, index) => listRow(printable(path.replace(/^.*[\\/](?=.)/s, '')), first + index === cursor));
  if (choices.length === 0) rows.push('  No file has such a name.');
  if (first + room < choices.length) rows.push(paint('dim', `  ↓ ${choices.length - first - room} more`));
  return (
    <Frame
      inline
      lines={[
        '',
        paint('bold', title),
        ...quietLines(hint, width),
        `File: ${drawLine(line, width - 6)}`,
        ...rows,
      ]}
      keys={[
        ['Type', 'a name or a path'],
        ['↑↓', 'move'],
        ['Enter', 'choose'],
        ['Ctrl-C', 'leave'],
      ]}
    />
  );
}

/** A whole path that is typed or dropped in replaces the folder that was offered. */
function withoutOffered(line: Line, offered = ''): Line {
  const typed = line.before.startsWith(offered) ? line.before.slice(offered.length) : '';
  return /^([/~'"]|[a-z]:\\|\\\\)/i.test(typed) ? { ...line, before: typed } : line;
}
