import { open, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { bytesOf, sizeOf } from '../engine/tensor.ts';
import { writeChecked } from '../store/checked-file.ts';
import { damaged } from './layout.ts';
import { bytesPerValue, type StoredTensors, type StoredType, tensorAt } from './stored-tensor.ts';

const damagedHeader = 'its header is damaged';
const offset = z.int().min(0);
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(offset),
  data_offsets: z.tuple([offset, offset]),
});

/** The format is the header's length in 8 bytes, a JSON header, then the values. Integer tensors are left out. */
export async function readSafetensors(file: string): Promise<StoredTensors> {
  let handle: Awaited<ReturnType<typeof open>> | undefined;
  try {
    handle = await open(file);
    const { size } = await handle.stat();
    const length = Number((await handle.read(Buffer.alloc(8))).buffer.readBigUInt64LE());
    if (length > Math.min(size - 8, 1e8)) throw new Error('it is not a safetensors file');
    const { __metadata__, ...header } = JSON.parse(String((await handle.read(Buffer.alloc(length))).buffer));

    const tensors: StoredTensors = new Map();
    for (const [name, entry] of Object.entries(header)) {
      const { data } = entrySchema.safeParse(entry);
      if (!data) throw new Error(damagedHeader);
      const { dtype, shape, data_offsets } = data;
      if (!Object.hasOwn(bytesPerValue, dtype)) continue;
      const type = dtype as StoredType;
      const [start, end] = data_offsets.map((offset) => 8 + length + offset);
      if (end - start !== sizeOf(shape) * bytesPerValue[type]) throw new Error(damagedHeader);
      if (end > size) throw new Error('it is cut short');
      tensors.set(name, tensorAt(file, start, type, shape));
    }
    return tensors;
  } catch (error) {
    throw damaged(file, error instanceof SyntaxError ? damagedHeader : error);
  } finally {
    await handle?.close();
  }
}

export interface NamedTensor {
  name: string;
  shape: readonly number[];
  read(): Promise<Float32Array>;
}

/** Only one tensor is in memory at a time. */
export async function writeSafetensors(file: string, tensors: NamedTensor[]): Promise<void> {
  let end = 0;
  const entries = tensors.map(({ name, shape }) => {
    const start = end;
    end += sizeOf(shape) * bytesPerValue.F32;
    return [name, { dtype: 'F32', shape, data_offsets: [start, end] }];
  });
  const json = JSON.stringify(Object.fromEntries(entries));
  const header = json.padEnd(Math.ceil(json.length / 8) * 8);
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(header.length));

  async function* parts() {
    yield* [length, header];
    for (const { read } of tensors) yield bytesOf(await read());
  }
  await writeChecked(file, (draft) => writeFile(draft, parts()));
}
