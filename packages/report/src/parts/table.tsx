import type { CSSProperties, ReactNode, ThHTMLAttributes } from 'react';
import { type Column, cellText, filledColumns, intervalAxis, isNumeric } from '../views/index.ts';
import { type Detail, DetailView } from './detail.tsx';

export interface TableProps<Row> {
  /** What its rows are, such as "questions". */
  name: string;
  columns: Column<Row>[];
  rows: Row[];
}

export type LaidOutColumn<Row> = Column<Row> & { axis: [number, number]; className?: string };

/** What depends on all the rows, whichever of them are shown. */
export const layOut = <Row,>(columns: Column<Row>[], rows: Row[]): LaidOutColumn<Row>[] =>
  filledColumns(columns, rows).map((column) => ({
    ...column,
    axis: intervalAxis(column, rows),
    className: classOf(column, rows),
  }));

function classOf<Row>(column: Column<Row>, rows: Row[]) {
  const classes = { number: isNumeric(column, rows), wide: column.wide, optional: column.optional };
  return (
    Object.entries(classes)
      .flatMap(([name, applies]) => (applies ? name : []))
      .join(' ') || undefined
  );
}

export function Table<Row>({ name, columns, rows }: TableProps<Row>) {
  return <Grid name={name} columns={layOut(columns, rows)} rows={rows} shown={[...rows.keys()]} />;
}

interface GridProps<Row> extends TableProps<Row> {
  columns: LaidOutColumn<Row>[];
  /** Indices into `rows`. */
  shown: number[];
  heading?(column: LaidOutColumn<Row>): ThHTMLAttributes<HTMLElement>;
  /** Opens under a row's wide cell. */
  detail?(row: Row): Detail;
}

export function Grid<Row>({ name, columns, rows, shown, heading, detail }: GridProps<Row>) {
  const cell = (column: LaidOutColumn<Row>, row: Row) => {
    const text = cellText(column, row);
    const interval = column.interval?.(row);
    if (interval)
      return (
        <Bar axis={column.axis} value={Number(column.value(row))} interval={interval}>
          {text}
        </Bar>
      );
    if (!column.wide || !detail) return text;
    return (
      <details>
        <summary>{text}</summary>
        <DetailView {...detail(row)} />
      </details>
    );
  };
  const hints = columns.filter(({ hint }) => hint).map(({ header, hint }) => `${header}: ${hint}.`);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: where it is too wide, the arrow keys scroll it */}
      <div className="table" tabIndex={0}>
        <table aria-label={name}>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th
                  key={at}
                  scope="col"
                  className={column.className}
                  title={column.hint}
                  {...{ children: column.header, ...heading?.(column) }}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((index) => (
              <tr key={index}>
                {columns.map((column, at) => (
                  <td key={at} className={column.className}>
                    {cell(column, rows[index])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {hints.length > 0 && <p className="hint">{hints.join(' ')}</p>}
    </>
  );
}

interface BarProps {
  axis: [number, number];
  value: number;
  interval: { lower: number; upper: number };
  children: ReactNode;
}

/** A value and its interval on an axis, under a label. */
export function Bar({ axis: [low, high], value, interval, children }: BarProps) {
  const at = (logits: number) => `${((100 * (logits - low)) / (high - low)).toFixed(1)}%`;
  const style = { '--from': at(interval.lower), '--at': at(value), '--to': at(interval.upper) };
  return (
    <span className="bar" style={style as CSSProperties}>
      {children}
    </span>
  );
}
