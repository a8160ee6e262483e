import { buffer } from 'node:stream/consumers';
import { ItemcastError } from '@itemcast/contract';
import { invalid } from './faults.ts';
import { checkCount, checkSize, limits } from './limits.ts';
import type { Input } from './source.ts';

const unpacked = new WeakMap<Input, Map<string, Buffer>>();

/** The archive's markup files, by path. Pictures and the like stay packed. */
export async function markupFiles(input: Input): Promise<Map<string, Buffer>> {
  const files = unpacked.get(input) ?? (await unpack(input));
  unpacked.set(input, files);
  return files;
}

export async function isWorkbook(input: Input): Promise<boolean> {
  return input.isZip && (await markupFiles(input)).has('xl/workbook.xml');
}

async function unpack({ file, content }: Input): Promise<Map<string, Buffer>> {
  const { default: yauzl } = await import('yauzl');
  try {
    const archive = await yauzl.fromBufferPromise(content.whole());
    checkCount('files', archive.entryCount, limits.zipEntries, file);
    const entries = [];
    for await (const entry of archive.eachEntry()) {
      const isMarkup = /\.(xml|rels|qti|dat|x?html?)$/i.test(entry.fileName);
      if (isMarkup && !entry.fileName.startsWith('__MACOSX/')) entries.push(entry);
    }
    // yauzl stops at the first byte past an entry's stated size, so the stated sizes can be relied on.
    // Entries may overlap, and then their packed bytes are read many times over.
    const total = entries.reduce(
      (sum, entry) => sum + Math.max(entry.uncompressedSize, entry.compressedSize),
      0,
    );
    const most = Math.min(limits.unpackedBytes, 10 * 2 ** 20 + limits.unpackedRatio * content.size);
    checkSize('Unpacked, the archive', total, most, file);
    const files = new Map<string, Buffer>();
    for (const entry of entries)
      files.set(entry.fileName, await buffer(await archive.openReadStreamPromise(entry)));
    return files;
  } catch (error) {
    if (error instanceof ItemcastError) throw error;
    const message = `The archive cannot be unpacked (${(error as Error).message}).`;
    throw invalid(message, 'Export or download it again, without a password.', { file });
  }
}
