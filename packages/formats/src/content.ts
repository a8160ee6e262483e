import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

/** A file's bytes, in memory or still on disk. */
export interface Content {
  size: number;
  /** Each block is valid only until the next is asked for. */
  blocks(): Iterable<Buffer>;
  whole(): Buffer;
}

const blockBytes = 32_768;

export function inMemory(bytes: Buffer): Content {
  return {
    size: bytes.length,
    whole: () => bytes,
    *blocks() {
      for (let start = 0; start < bytes.length; start += blockBytes)
        yield bytes.subarray(start, start + blockBytes);
    },
  };
}

export function onDisk(path: string, size: number): Content {
  return {
    size,
    whole: () => readFileSync(path),
    *blocks() {
      const [file, block] = [openSync(path, 'r'), Buffer.allocUnsafe(blockBytes)];
      try {
        for (let length = readSync(file, block); length > 0; length = readSync(file, block))
          yield block.subarray(0, length);
      } finally {
        closeSync(file);
      }
    },
  };
}

/**
 * UTF-8 content as pieces of whole lines, with no byte-order mark, and every line end a line feed.
 * It ends early, with a piece over `longestLine`, at a line that the caller will refuse.
 */
export function* textPieces(content: Content, longestLine = Number.POSITIVE_INFINITY): Generator<string> {
  const decoder = new StringDecoder();
  const plain = (text: string) =>
    text.includes('\r') ? text.replaceAll('\r\n', '\n').replaceAll('\r', '\n') : text;
  let rest: string | undefined;
  for (const block of content.blocks()) {
    const text = rest === undefined ? decoder.write(block).replace(/^\ufeff/, '') : decoder.write(block);
    // A last carriage return may be half of a line end.
    const end = text.lastIndexOf('\n') + 1 || text.slice(0, -1).lastIndexOf('\r') + 1;
    if (end > 0) yield plain((rest ?? '') + text.slice(0, end));
    rest = end > 0 ? text.slice(end) : (rest ?? '') + text;
    if (rest.length > longestLine + 1) break;
  }
  if (rest) yield plain(rest);
}
