import { isJson, jsonRecords } from '../json.ts';
import type { Input } from '../source.ts';
import { csvSheet } from './csv.ts';
import { jsonSheet } from './json-sheet.ts';
import type { Sheet } from './sheet.ts';
import { type Table, tableOf } from './table.ts';

type IsHeader = (cells: string[]) => boolean;

export async function openSheet(input: Input, isHeader: IsHeader): Promise<Sheet> {
  if (input.isZip) return (await import('./xlsx.ts')).xlsxSheet(input, isHeader);
  return isJson(input) ? jsonSheet(input.file, jsonRecords(input)) : csvSheet(input);
}

export async function openTable(input: Input, isHeader: IsHeader): Promise<Table> {
  return tableOf(input, await openSheet(input, isHeader), isHeader);
}
