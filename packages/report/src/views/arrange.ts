const { compare } = new Intl.Collator('en', { numeric: true });

/** Rows without a value go last, in either direction. */
export function sortedBy<Row>(
  rows: Row[],
  valueFor: (row: Row) => number | string | undefined,
  descending: boolean,
): Row[] {
  const sign = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, value: valueFor(row) ?? '' }))
    .sort(({ value: a }, { value: b }) => {
      if (a === '' || b === '') return Number(a === '') - Number(b === '');
      return sign * (typeof a === 'number' ? a - Number(b) : compare(a, String(b)));
    })
    .map(({ row }) => row);
}

/** Tests whether a text, in lower case, holds every word that was typed. */
export function hasEveryWord(typed: string): (lowerCaseText: string) => boolean {
  const words = typed.toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
