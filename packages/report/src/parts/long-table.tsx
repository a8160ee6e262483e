import { use } from 'react';
import type { LongTableProps } from './live-table.tsx';
import { Medium } from './medium.ts';

/** A table that can be sorted and filtered, and shows its first rows only. */
export function LongTable<Row>(props: LongTableProps<Row>) {
  const medium = use(Medium);
  return <medium.LongTable {...props} />;
}
