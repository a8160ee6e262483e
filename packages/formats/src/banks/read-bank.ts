import type { ReadOptions } from '@itemcast/contract';
import { isJson, isObject, jsonRecords } from '../json.ts';
import { type Input, open, type ReadReport, type Source } from '../source.ts';
import { openTable } from '../table/open-table.ts';
import { isWorkbook } from '../zip.ts';
import { aikenDrafts, isAiken } from './aiken.ts';
import { type Bank, bankOf, type Drafts, type Skipped } from './bank.ts';
import { isBankHeader } from './bank-columns.ts';
import { tableDrafts } from './bank-table.ts';
import { jsonlDrafts } from './jsonl.ts';
import { isSquad, squadDrafts } from './squad.ts';

export type BankRead = Bank & { skipped: Skipped[] } & ReadReport;

/** Reads a bank in any format. Its content tells which; the name of a `.csv` or `.gift` file helps. */
export async function readBank(source: Source, options?: ReadOptions): Promise<BankRead> {
  return bankIn(await open(source, options));
}

export async function bankIn(input: Input): Promise<BankRead> {
  const read = (await bankReaderFor(input)) ?? readTable;
  const { drafts, ...about } = await read(input);
  return { ...bankOf(drafts, input), ...about, warnings: input.warnings };
}

/** The reader of a format that holds nothing but questions. Markup parsers load only when they are needed. */
export async function bankReaderFor(
  input: Input,
): Promise<((input: Input) => Drafts | Promise<Drafts>) | undefined> {
  if (input.isZip) return (await isWorkbook(input)) ? undefined : (await import('./xml.ts')).packageDrafts;
  const { start } = input;
  if (/^<(\?xml|!--|!doctype|(\w+:)?(quiz|questestinterop|assessment|qti-|manifest))/i.test(start)) {
    return (await import('./xml.ts')).xmlDrafts;
  }
  if (isJson(input)) return jsonReaderFor(input);
  // A table's cells may hold anything, such as code with braces.
  const [firstLine] = start.split(/[\r\n]/, 1);
  if (/\.[ct]sv$/i.test(input.file) || isBankHeader(firstLine.split(/[\t;,]/))) return undefined;
  if (isAiken(start)) return () => ({ format: 'aiken', drafts: aikenDrafts(input) });
  const hasGiftAnswers = /^(::.*::|\$CATEGORY:)|\{\s*[=~]|\{(T|F|TRUE|FALSE)[#}]/m.test(start);
  if (/\.gift(\.txt)?$/i.test(input.file) || hasGiftAnswers) {
    const { giftDrafts } = await import('./gift.ts');
    return () => ({ format: 'gift', drafts: giftDrafts(input) });
  }
  return undefined;
}

function jsonReaderFor(input: Input): (() => Drafts) | undefined {
  let looked = 0;
  for (const { value } of jsonRecords(input)) {
    const isOwn = isObject(value) && ['choice', 'span', 'text'].includes(value.type as string);
    if (isOwn) return () => ({ format: 'jsonl', drafts: jsonlDrafts(input) });
    if (isSquad(value)) return () => ({ format: 'squad', drafts: squadDrafts(input) });
    if (++looked === 20) break;
  }
  return undefined;
}

async function readTable(input: Input): Promise<Drafts> {
  const table = await openTable(input, (cells) => isBankHeader(cells, input.options.columns));
  return tableDrafts(table);
}
