import { useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Column, grouped, hasEveryWord, sortedBy } from '../views/index.ts';
import type { Detail } from './detail.tsx';
import { Grid, layOut, type TableProps } from './table.tsx';

export interface LongTableProps<Row> extends TableProps<Row> {
  detail?(row: Row): Detail;
}

const fewRows = 12;
const firstRows = 30;
const moreRows = 300;
const mostPrinted = 5000;

export function LiveTable<Row>({ name, columns: all, rows, detail }: LongTableProps<Row>) {
  const [typed, setTyped] = useState('');
  const [sort, setSort] = useState<{ column: Column<Row>; descending: boolean }>();
  const [limit, setLimit] = useState(firstRows);
  const box = useRef<HTMLDivElement>(null);
  const filter = useDeferredValue(typed.trim());
  const printing = usePrinting();

  const columns = useMemo(() => layOut(all, rows), [all, rows]);
  const textAt = useMemo(() => searchTexts(all, rows, detail), [all, rows, detail]);
  const sorted = useMemo(() => {
    const indices = [...rows.keys()];
    return sort ? sortedBy(indices, (index) => sort.column.value(rows[index]), sort.descending) : indices;
  }, [rows, sort]);
  const matches = useMemo(() => {
    const isMatch = hasEveryWord(filter);
    return filter ? sorted.filter((index) => isMatch(textAt(index))) : sorted;
  }, [sorted, filter, textAt]);
  const shown = matches.slice(0, printing ? Math.max(limit, mostPrinted) : limit);
  const hidden = matches.length - shown.length;

  const heading = (column: Column<Row>) => {
    const descending = sort?.column === column ? sort.descending : undefined;
    const order = descending ? 'descending' : 'ascending';
    return {
      'aria-sort': descending === undefined ? undefined : order,
      children: (
        <button type="button" onClick={() => setSort({ column, descending: descending === false })}>
          {column.header}
        </button>
      ),
    } as const;
  };
  function showMore() {
    flushSync(() => setLimit(limit + moreRows));
    const firstNew = box.current?.querySelector('tbody')?.rows[limit];
    firstNew?.setAttribute('tabindex', '-1');
    firstNew?.focus();
  }

  return (
    <div ref={box}>
      {rows.length > fewRows && (
        <p className="controls">
          <input
            type="search"
            aria-label={`Filter the ${name}`}
            placeholder={`Filter the ${name}`}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setLimit(firstRows);
            }}
          />
          <span role="status">
            {hidden > 0 && `The first ${grouped(shown.length)} of `}
            {grouped(matches.length)}
            {filter ? ` found in ${grouped(rows.length)}` : ' in all'}
          </span>
        </p>
      )}
      <Grid {...{ name, columns, rows, shown, heading, detail }} />
      {hidden > 0 && (
        <button type="button" className="on-screen" onClick={showMore}>
          {hidden > moreRows ? `Show ${moreRows} more` : `Show all ${grouped(matches.length)}`}
        </button>
      )}
    </div>
  );
}

/** What a filter looks through, by a row's index, worked out when it is first needed. */
function searchTexts<Row>(columns: Column<Row>[], rows: Row[], detail?: (row: Row) => Detail) {
  const texts: string[] = [];
  const textOf = (row: Row) => {
    const words = columns.map(({ value }) => value(row)).filter((value) => typeof value === 'string');
    const answers = detail?.(row).answers.map(({ text }) => text) ?? [];
    return [...words, ...answers].join('\n').toLowerCase();
  };
  return (index: number) => (texts[index] ??= textOf(rows[index]));
}

function usePrinting() {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const done = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal: done.signal });
    addEventListener('afterprint', () => flushSync(() => setPrinting(false)), { signal: done.signal });
    return () => done.abort();
  }, []);
  return printing;
}
