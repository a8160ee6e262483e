import { type Column, cellText, filledColumns, intervalAxis, isNumeric } from '@itemcast/report/views';
import { paint } from '../terminal.ts';
import { columnsOf, fit } from './fit.ts';
import { axisHeading, intervalBar } from './interval-bar.ts';
import { printable } from './printable.ts';

export interface TableLayout<Row> {
  /** Those that have something to show, and room to show it. */
  columns: Column<Row>[];
  header: string;
  line(row: Row): string;
}

const gap = '  ';
const barWidth = 19;
/** Free text is not cut below this while anything else can give way, and no other text below the second. */
const fairWide = 28;
const narrowest = 10;

const textOf = <Row>(column: Column<Row>, row: Row) =>
  printable(column.brief?.(row) ?? cellText(column, row));

/** Fits columns to a width. With `bars`, intervals are drawn; without, they are given in figures. */
export function layOutTable<Row>(
  all: Column<Row>[],
  rows: Row[],
  width: number,
  bars = false,
): TableLayout<Row> {
  let slots = filledColumns(all, rows).map((column) => {
    const axis = bars && column.interval ? intervalAxis(column, rows) : undefined;
    const widest = (most: number, row: Row) =>
      column.wide && most >= width ? most : Math.max(most, columnsOf(textOf(column, row)));
    const natural = axis ? barWidth : rows.reduce(widest, column.header.length);
    const align = isNumeric(column, rows) || column.interval ? ('right' as const) : ('left' as const);
    return { column, axis, natural, align, width: column.wide ? Math.min(natural, fairWide) : natural };
  });
  const spare = () => width - slots.reduce((sum, slot) => sum + slot.width + gap.length, -gap.length);
  const squeeze = (wide: boolean) => {
    for (const slot of slots
      .filter(({ column, align }) => align === 'left' && Boolean(column.wide) === wide)
      .sort((a, b) => b.width - a.width)) {
      if (spare() < 0) slot.width = Math.min(slot.width, Math.max(slot.width + spare(), narrowest));
    }
  };
  for (const slot of slots.filter(({ column }) => column.optional).reverse()) {
    if (spare() < 0) slots = slots.filter((other) => other !== slot);
  }
  // Only the browser, where a row's detail has the rest, cuts an id or leaves out a figure.
  if (bars) squeeze(false);
  squeeze(true);
  while (bars && spare() < 0) slots.pop();
  for (const slot of slots)
    if (slot.column.wide) slot.width = Math.min(slot.natural, slot.width + Math.max(spare(), 0));

  const cell = ({ column, axis, width, align }: (typeof slots)[number], row: Row) => {
    const interval = column.interval?.(row);
    if (axis && interval) return intervalBar(Number(column.value(row)), interval, axis, width);
    return fit(textOf(column, row), width, align, column.wide ? 'end' : 'middle');
  };
  return {
    columns: slots.map(({ column }) => column),
    header: slots
      .map(({ column, axis, width, align }) =>
        axis ? axisHeading(column.header, axis, width) : fit(column.header, width, align),
      )
      .join(gap)
      .trimEnd(),
    line: (row) =>
      slots
        .map((slot) => cell(slot, row))
        .join(gap)
        .trimEnd(),
  };
}

export function tableLines<Row>(
  { columns, rows }: { columns: Column<Row>[]; rows: Row[] },
  width: number,
): string[] {
  if (rows.length === 0) return [];
  const { header, line } = layOutTable(columns, rows, width);
  return [paint('bold', header), ...rows.map(line)];
}
