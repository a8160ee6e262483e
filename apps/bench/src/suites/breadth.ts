import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { listCommands } from '../breadth/commands.ts';
import { shapes, simulateInputs, sizes, writeInputs } from '../breadth/inputs.ts';
import { type CallTimes, libraryCalls, timeCall } from '../breadth/library.ts';
import { bin } from '../cli-files.ts';
import { useEmptyCache } from '../empty-cache.ts';
import { measureProcess } from '../measure-process.ts';
import { temporaryFolder } from '../temporary-folder.ts';

// Positionals keep only the rows whose names start with one of them, such as `calibrate` or "predict saved".
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: 'string', default: Object.keys(sizes).join() },
    shape: { type: 'string', default: 'mixed' },
    // The suite runs itself with this, to give a library call a process of its own.
    call: { type: 'string' },
  },
});
const shape = choose(shapes, options.shape);
const isWanted = (name: string) =>
  positionals.length === 0 || positionals.some((start) => name.startsWith(start));
const table: Record<string, Record<string, string>> = {};

const folder = temporaryFolder();
const call = libraryCalls.find((name) => name === options.call);
if (call) console.log(JSON.stringify(await timeCall(call, choose(sizes, options.sizes), shape, folder)));
else {
  for (const size of options.sizes.split(',')) {
    await timeCommands(size);
    await timeLibrary(size);
  }
  console.log(`Simulated inputs of the shape "${options.shape}"`);
  console.table(table);
}

function choose<Value>(values: Record<string, Value>, name: string): Value {
  if (Object.hasOwn(values, name)) return values[name];
  throw new Error(`Choose from ${Object.keys(values).join(', ')}, not ${name}.`);
}

function record(name: string, size: string, seconds: number, megabytes: number, more = '') {
  table[name] = { ...table[name], [size]: `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB${more}` };
}

async function timeCommands(size: string) {
  const files = await writeInputs(simulateInputs(choose(sizes, size), shape), join(folder, size));
  const commands = Object.entries(listCommands(files, join(folder, size)));
  const needed = new Set(commands.flatMap(([name, { after }]) => (isWanted(name) ? [name, after] : [])));
  if (needed.has('panel train')) await useEmptyCache();
  for (const [name, { args }] of commands.filter(([name]) => needed.has(name))) {
    const { seconds, peakMegabytes } = await measureProcess(process.execPath, [bin, ...args]);
    record(name, size, seconds, peakMegabytes);
  }
}

async function timeLibrary(size: string) {
  for (const call of libraryCalls.filter((call) => isWanted(`library ${call}`))) {
    const args = [import.meta.filename, '--call', call, '--sizes', size, '--shape', options.shape];
    const { stdout, peakMegabytes } = await measureProcess(process.execPath, args);
    const { seconds, deafSeconds }: CallTimes = JSON.parse(stdout);
    record(`library ${call}`, size, seconds, peakMegabytes, `, deaf ${deafSeconds.toFixed(1)} s`);
  }
}
