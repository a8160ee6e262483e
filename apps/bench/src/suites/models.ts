import { parseArgs } from 'node:util';
import { memoryUse } from '../models/memory.ts';
import { panelSpeed } from '../models/panel-speed.ts';
import { prepare } from '../models/setting.ts';
import { answeringSpeed, trainingSpeed, wasmSpeed } from '../models/throughput.ts';
import { show } from '../show.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    banks: { type: 'string', default: '../shared/data' },
    python: { type: 'string', default: 'python3' },
  },
});
const parts = {
  train: trainingSpeed,
  answer: answeringSpeed,
  panel: panelSpeed,
  wasm: wasmSpeed,
  memory: memoryUse,
};

const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`Choose from ${Object.keys(parts).join(', ')}.`);

const setting = await prepare(values.banks, values.python);
for (const [name, measure] of Object.entries(parts)) {
  if (positionals.length === 0 || positionals.includes(name)) show(name, await measure(setting));
}
