import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readBank } from '@itemcast/formats';
import { median } from 'simple-statistics';
import { bin, inCli } from '../cli-files.ts';
import { measureProcess } from '../measure-process.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const [bankFile, responsesFile] = ['example/bank.jsonl', 'example/responses.csv'].map(inCli);

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { panel: { type: 'string', default: 'quick' }, questions: { type: 'string', default: '5000' } },
});
const parts = new Map([
  ['help', timeHelp],
  ['outputs', timeOutputs],
  ['scratch', timeScratch],
]);

const folder = temporaryFolder();
for (const name of positionals.length > 0 ? positionals : parts.keys()) {
  const part = parts.get(name);
  if (!part) throw new Error(`Choose from ${[...parts.keys()].join(', ')}.`);
  console.table(await part());
}

async function timeNode(runs: number, args: string[]) {
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await measureProcess(process.execPath, args));
  return {
    ms: Math.round(1000 * median(all.map(({ seconds }) => seconds))),
    MB: Math.round(all[0].peakMegabytes),
  };
}

/** Each command's `--help`, whole process, beside a Node that does nothing. */
async function timeHelp(): Promise<object> {
  const { stdout } = await measureProcess(process.execPath, [bin, '--help']);
  const commands = [...stdout.split('Commands:')[1].matchAll(/^ {2}(?!help|itemcast)(\w+)/gm)].map(
    ([, name]) => [name],
  );
  const table: Record<string, object> = { 'node alone': await timeNode(9, ['-e', '']) };
  for (const command of [[], ...commands]) {
    table[['itemcast', ...command, '--help'].join(' ')] = await timeNode(9, [bin, ...command, '--help']);
  }
  return table;
}

/** What each form of output costs on many new questions, which are copies of the example's. No model runs. */
async function timeOutputs(): Promise<object> {
  const { questions } = await readBank(bankFile);
  const copies = Array.from({ length: Number(options.questions) - 25 }, (_, index) => {
    const question = questions[index % questions.length];
    return { ...question, id: `copy-${index}`, question: `${index}. ${question.question}` };
  });
  const [bank, report] = ['bank.jsonl', 'report.html'].map((name) => join(folder, name));
  writeFileSync(bank, [...questions, ...copies].map((question) => JSON.stringify(question)).join('\n'));
  const command = [bin, 'predict', bank, '--responses', responsesFile, '--panel', 'none'];
  return {
    '--json': await timeNode(3, [...command, '--json']),
    'plain text': await timeNode(3, command),
    '--json --report': {
      ...(await timeNode(3, [...command, '--json', '--report', report])),
      'report, kB': Math.round(statSync(report).size / 1000),
    },
  };
}

interface Terminal {
  /** Types, and waits until the screen matches. It looks every 40 ms, and wants two matches running. */
  press(text: string, pattern: string | RegExp): Promise<string>;
  exited: Promise<number>;
}

/** From a key to the new difficulty on the screen, in a pseudo-terminal, on text that no cache holds. */
async function timeScratch(): Promise<object> {
  const predictor = join(folder, 'predictor');
  const files = [bankFile, '--responses', responsesFile];
  await measureProcess(process.execPath, [
    bin,
    'link',
    ...files,
    '--panel',
    options.panel,
    '--out',
    predictor,
  ]);
  const { startTerminal } = await import(import.meta.resolve('@itemcast/cli/src/fixtures/terminal.js'));
  const terminal: Terminal = startTerminal(['scratch', '--predictor', predictor]);
  const time = async (text: string, ...patterns: (string | RegExp)[]) => {
    const start = performance.now();
    for (const [index, pattern] of patterns.entries()) await terminal.press(index === 0 ? text : '', pattern);
    return Math.round(performance.now() - start);
  };
  const opening = await time('', 'Esc quit');
  const predicted = /^(?!.*predicting).*Difficulty +-?\d/s;
  const edits = [
    await time(`Which city is the capital of Peru (${Date.now()})?\rLima\rQuito\rCusco\rLa Paz`, predicted),
  ];
  for (const letter of ', or Sucre too')
    if (letter !== ' ') edits.push(await time(letter, 'predicting', predicted));
  await terminal.press('\u0003', '{"id"');
  await terminal.exited;
  return {
    [options.panel]: {
      'opening, ms': opening,
      'median edit, ms': median(edits),
      'slowest edit, ms': Math.max(...edits),
    },
  };
}
