import { once } from 'node:events';
import {
  type DataFormat,
  dataFormatSchema,
  type FileKind,
  fileKindSchema,
  ItemcastError,
  type People,
} from '@itemcast/contract';
import type { AnyRead } from '@itemcast/formats';
import { Command, Option } from 'commander';
import { meanAndSd } from '../flag-values.ts';
import { addResponseFlags, loadAny, type ResponseFlags } from '../inputs.ts';
import { print } from '../terminal.ts';
import { printable, printableJson } from '../text/printable.ts';

interface Options extends ResponseFlags {
  to?: DataFormat | 'json';
  kind?: FileKind;
  choices?: boolean;
  people?: People;
  json?: boolean;
}

export function convertCommand(): Command {
  const command = new Command('convert')
    .summary('show exactly what is read from a file')
    .description(
      'Print a bank, responses or anchors in another format. What was skipped or assumed goes to stderr.',
    )
    .argument('<file>', 'a bank, responses or anchors, in any format')
    .addOption(
      new Option('--to <format>', 'by default jsonl for a bank, and csv for the rest').choices([
        ...dataFormatSchema.options,
        'json',
      ]),
    )
    .addOption(
      new Option('--kind <kind>', 'what the file holds; detected by default').choices(fileKindSchema.options),
    )
    .option('--choices', "add each response's raw choice, where the file has it")
    .option('--people <mean,sd>', 'the abilities behind counts or proportions (default: 0,1)', meanAndSd)
    .addOption(new Option('--json', 'print the data and the warnings as one JSON document').conflicts('to'))
    .addHelpText('after', '\nExample:\n  itemcast convert moodle-export.xml --to csv > bank.csv')
    .action(act);
  return addResponseFlags(command);
}

async function act(file: string, options: Options) {
  const read = await loadAny(file, options);
  if (read.kind === 'responses' && !options.choices) read.responses.choices = undefined;
  if (options.json || options.to === 'json') return print([printableJson(documentOf(read))]);

  const { stdout, stderr } = process;
  const format = options.to ?? (read.kind === 'bank' ? 'jsonl' : 'csv');
  if (format === 'xlsx' && stdout.isTTY) {
    throw new ItemcastError({
      code: 'usage',
      message: 'A workbook cannot be shown in a terminal.',
      remedy: 'Add > FILE.xlsx.',
    });
  }
  if (format === 'csv' || format === 'tsv') await addDifficulties(read, options.people);
  const { summariseRead, writeData } = await import('@itemcast/formats');
  for await (const piece of writeData(read, format)) {
    const safe = stdout.isTTY ? String(piece).replace(/[^\t\r\n]+/g, printable) : piece;
    if (!stdout.write(safe)) await once(stdout, 'drain');
  }
  const { warningLines } = await import('../text/notes.ts');
  print(
    [
      `Read ${summariseRead(read)} (${read.format}).`,
      ...warningLines(read.warnings, stderr.columns || Number.POSITIVE_INFINITY),
    ],
    stderr,
  );
}

/** A table of anchors starts `item,difficulty`, whatever they were given as. */
async function addDifficulties(read: AnyRead, people?: People): Promise<void> {
  if (read.kind !== 'anchors' || read.anchors.kind === 'difficulty') return;
  const { difficulties, assumptions } = (await import('@itemcast/linking')).placeCounts(read.anchors, people);
  const rows = read.anchors.rows.map(({ item, ...given }, at) => ({
    item,
    difficulty: difficulties[at],
    ...given,
    source: 'counts',
  }));
  read.anchors = { kind: 'difficulty', rows };
  read.warnings.push({ code: 'assumed-people', message: assumptions.join(' ') });
}

/** JSON has no typed arrays, so responses become rows. */
function documentOf(read: AnyRead): object {
  if (read.kind !== 'responses') return read;
  const { persons, items, person, item, correct, choices } = read.responses;
  const responses = Array.from(correct, (score, k) => ({
    person: persons[person[k]],
    item: items[item[k]],
    correct: score,
    choice: choices?.labels[choices.chosen[k]],
  }));
  return { ...read, persons, items, responses };
}
