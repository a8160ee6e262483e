import type { LongTableProps } from '../parts/live-table.tsx';
import { type Column, cellText, type Fact, filledColumns } from '../views/index.ts';

type PackedColumn = Pick<Column<never>, 'header' | 'hint' | 'wide' | 'optional'> & {
  values: (number | string | null)[];
  /** Absent where each value is its own text. */
  texts?: string[];
  intervals?: (number[] | null)[];
};

/** Every text is an index into `strings`, since rows share passages, reasons and anchors. */
type PackedDetail = [passage: number, answers: [text: number, right: number][], facts: number[][]];

/** A long table as JSON, for the script in the HTML report. */
export interface PackedTable {
  name: string;
  count: number;
  columns: PackedColumn[];
  details?: PackedDetail[];
  strings: string[];
}

/** Enough to sort and draw by. The texts are made from the exact values. */
const rounded = (value: number) => Math.round(value * 1e4) / 1e4;

export function pack<Row>({ name, columns, rows, detail }: LongTableProps<Row>): PackedTable {
  const strings = new Map<string, number>();
  const indexOf = (text: string) => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const details =
    detail &&
    rows.map((row): PackedDetail => {
      const { passage = '', answers, facts } = detail(row);
      return [
        indexOf(passage),
        answers.map(({ text, right }) => [indexOf(text), Number(right)]),
        facts().map((fact) => fact.map(indexOf)),
      ];
    });
  const packed = filledColumns(columns, rows).map((column) => packColumn(column, rows));
  return { name, count: rows.length, columns: packed, details, strings: [...strings.keys()] };
}

function packColumn<Row>(column: Column<Row>, rows: Row[]): PackedColumn {
  const { header, hint, wide, optional, interval } = column;
  const values = rows
    .map(column.value)
    .map((value) => (typeof value === 'number' ? rounded(value) : (value ?? null)));
  const texts = rows.map((row) => cellText(column, row));
  return {
    header,
    hint,
    wide,
    optional,
    values,
    texts: texts.every((text, index) => text === (values[index] ?? '')) ? undefined : texts,
    intervals:
      interval && rows.map(interval).map((ends) => (ends ? [ends.lower, ends.upper].map(rounded) : null)),
  };
}

/** Its rows are their own indices. */
export function unpack({ name, count, columns, details, strings }: PackedTable): LongTableProps<number> {
  return {
    name,
    rows: Array.from({ length: count }, (_, row) => row),
    columns: columns.map(unpackColumn),
    detail:
      details &&
      ((row) => {
        const [passage, answers, facts] = details[row];
        return {
          passage: strings[passage],
          answers: answers.map(([text, right]) => ({ text: strings[text], right: right === 1 })),
          facts: () => facts.map((fact) => fact.map((line) => strings[line]) as Fact),
        };
      }),
  };
}

const unpackColumn = ({ values, texts, intervals, ...column }: PackedColumn): Column<number> => ({
  ...column,
  value: (row) => values[row] ?? undefined,
  text: texts && ((row) => texts[row]),
  interval:
    intervals &&
    ((row) => {
      const ends = intervals[row];
      return ends ? { lower: ends[0], upper: ends[1] } : undefined;
    }),
});
