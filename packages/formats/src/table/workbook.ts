import { zipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import readWorkbook from 'read-excel-file/universal';
import { invalid } from '../faults.ts';
import { checkCount, checkSize, limits } from '../limits.ts';
import { limitAttributes } from '../markup/tree.ts';
import type { Input } from '../source.ts';
import { markupFiles } from '../zip.ts';

export type Tab = { name: string; rows: string[][] };

const checkCells = (count: number, file: string) =>
  checkCount('cells', count, limits.cells, file, 'Delete stray cells far from the table, or save it as CSV.');

/** The sheets that hold anything, as text. */
export async function readTabs(input: Input): Promise<Tab[]> {
  const { file } = input;
  const files = await markupFiles(input);
  if (!files.has('xl/workbook.xml')) {
    const remedy = 'Unpack it, or save the table as xlsx or CSV.';
    throw invalid('The archive is not an xlsx workbook.', remedy, { file });
  }
  let spanned = 0;
  for (const xml of files.values()) {
    spanned += cellsSpanned(xml, file);
    checkCells(spanned, file);
  }
  // The library sets no limit on what it unpacks, so it is handed the checked parts, uncompressed.
  const checked = new Blob([zipSync(Object.fromEntries(files), { level: 0 })]);
  const sheets = await readWorkbook(checked, { parseNumber: asShown }).catch(({ message }: Error) => {
    throw invalid(`The workbook cannot be read (${message.slice(0, 200)}).`, 'Open it and save it again.', {
      file,
    });
  });
  // Any number of cells may point to one long text, and any number of sheets to one grid.
  let [cells, characters] = [0, 0];
  const counted = (cell: unknown) => {
    const text = textOf(cell);
    characters += text.length;
    checkCells(++cells, file);
    checkSize("The workbook's text", characters, limits.fileBytes, file);
    return text;
  };
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(counted)) }))
    .filter(({ rows }) => rows.length > 0);
}

/** The library fills the whole rectangle up to the last row and the last filled column. */
function cellsSpanned(xml: Buffer, file: string): number {
  let [rows, columns, column, sheets, others, depth] = [0, 1, 0, 0, 0, 0];
  const onopentag = (tag: string, { r = '' }: Record<string, string>) => {
    const name = tag.slice(tag.indexOf(':') + 1);
    checkCount('levels of elements', ++depth, limits.depth, file);
    if (name === 'row') rows = Math.max(rows + 1, Number(r) || 0);
    else if (name === 'c') {
      let at = 0;
      for (column = 0; at < r.length && (r[at] < '0' || r[at] > '9'); at++)
        column = 26 * column + r.charCodeAt(at) - 64;
      rows = Math.max(rows, Number(r.slice(at)) || 0);
    } else if (name === 'v' || name === 'is') columns = Math.max(columns, column);
    else if (name === 'sheet') checkCount('sheets', ++sheets, limits.sheets, file);
    else if (!/^(t|si|f)$/.test(name)) checkCount('elements', ++others, limits.parts, file);
    checkCells(rows * columns, file);
  };
  new Parser({ ...limitAttributes(file), onopentag, onclosetag: () => depth-- }, { xmlMode: true }).end(
    xml.toString(),
  );
  return rows * columns;
}

/** A spreadsheet stores 17 digits and shows 15: 0.30000000000000004 is 0.3. */
function asShown(stored: string): string {
  return /^\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return typeof cell === 'boolean' ? String(cell).toUpperCase() : String(cell ?? '');
}
