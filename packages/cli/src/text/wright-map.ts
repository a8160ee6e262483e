import {
  decimal,
  isAbility,
  type WrightBins,
  type WrightGroup,
  wrightBins,
  wrightTitle,
} from '@itemcast/report/views';
import { paint, type Style } from '../terminal.ts';
import { columnsOf, fit } from './fit.ts';
import { printable } from './printable.ts';

type Group = WrightBins['groups'][number];

const styles: Record<WrightGroup['label'], Style> = {
  People: 'green',
  Examinees: 'magenta',
  Anchors: 'dim',
  'New questions': 'cyan',
  Questions: 'cyan',
};

/** Abilities to the left of the logit scale and difficulties to its right, in at most `height` lines. */
export function wrightMapLines(wrightGroups: WrightGroup[], width: number, height: number): string[] {
  const { levels, groups } = wrightBins(wrightGroups, Math.max(height - 1, 3));
  const scaleWidth = 9;
  const last = groups.at(-1);
  const even = Math.floor((width - scaleWidth) / groups.length) - 1;
  const narrow = Math.min(
    even,
    Math.max(...groups.slice(0, -1).map((group) => wrightTitle(group).length), 14),
  );
  const widthOf = (group: Group) =>
    group === last ? width - scaleWidth - 1 - (narrow + 1) * (groups.length - 1) : narrow;
  const row = (scale: string, cell: (group: Group) => string) => {
    const side = (left: boolean) =>
      groups
        .filter((group) => isAbility(group) === left)
        .map((group) => fit(cell(group), widthOf(group), left ? 'right' : 'left'));
    return [...side(true), scale, ...side(false)].join(' ').trimEnd();
  };
  const mark = (group: Group, bin: number) => {
    const ids = group.ids[bin];
    const room = widthOf(group);
    if (group === last && !isAbility(group) && group.members.length <= 4 * levels.length)
      return namesIn(ids, room);
    if (group.label !== 'People' && group.ids.every(({ length }) => length <= room))
      return '●'.repeat(ids.length);
    return '▇'.repeat(Math.ceil(group.shares[bin] * room));
  };
  return [
    paint('bold', row('  Logits ', wrightTitle)),
    ...levels.map((level, bin) =>
      row(paint('dim', `│${decimal(level).padStart(6)} │`), (group) =>
        paint(styles[group.label], mark(group, bin)),
      ),
    ),
  ];
}

/** As many ids as fit, then a count of the rest. */
function namesIn(ids: string[], room: number): string {
  const withFirst = (count: number) =>
    [...ids.slice(0, count).map(printable), ...(count < ids.length ? [`+${ids.length - count}`] : [])].join(
      ' ',
    );
  let count = ids.length;
  while (count > 0 && columnsOf(withFirst(count)) > room) count--;
  return count > 0 ? withFirst(count) : '●'.repeat(ids.length);
}
