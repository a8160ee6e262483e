import { decimal } from './wording.ts';

/** A column of a table, described once for the terminal, the report and the browser. */
export interface Column<Row> {
  header: string;
  /** What it means, for a reader who is new to it. */
  hint?: string;
  /** What it sorts by. Numbers align right, and show two decimals unless `text` says otherwise. */
  value(row: Row): number | string | undefined;
  text?(row: Row): string;
  /** A shorter text, for where a row has one line. */
  brief?(row: Row): string | undefined;
  /** Drawn as a bar around `value`, on an axis that all rows share. */
  interval?(row: Row): { lower: number; upper: number } | undefined;
  /** Free text, which takes the width that the others leave. */
  wide?: boolean;
  /** Left out first where the table is too wide. */
  optional?: boolean;
}

export interface TitledTable<Row = unknown> {
  title: string;
  columns: Column<Row>[];
  rows: Row[];
}

export function cellText<Row>(column: Column<Row>, row: Row): string {
  const value = column.value(row);
  if (value === undefined) return '';
  return column.text?.(row) ?? (typeof value === 'number' ? decimal(value) : value);
}

export const isNumeric = <Row>(column: Column<Row>, rows: Row[]) =>
  !column.interval && rows.some((row) => typeof column.value(row) === 'number');

/** The columns that say something about at least one row. */
export const filledColumns = <Row>(columns: Column<Row>[], rows: Row[]) =>
  columns.filter((column) => rows.some((row) => (column.value(row) ?? '') !== ''));

/** The whole logits that enclose every interval. */
export function enclosing(intervals: { lower: number; upper: number }[]): [number, number] {
  const low = Math.floor(
    intervals.reduce((least, { lower }) => Math.min(least, lower), intervals[0]?.lower ?? 0),
  );
  return [low, Math.ceil(intervals.reduce((most, { upper }) => Math.max(most, upper), low + 1))];
}

export const intervalAxis = <Row>(column: Column<Row>, rows: Row[]) =>
  enclosing(rows.flatMap((row) => column.interval?.(row) ?? []));

export const wholeColumn = <Row>(
  header: string,
  value: (row: Row) => number | undefined,
  unit = '',
): Column<Row> => ({
  header,
  value,
  text: (row) => `${value(row)?.toFixed(0)}${unit}`,
});
