import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ItemcastError } from '@itemcast/contract';
import envPaths from 'env-paths';

/** This machine's own cache, which holds the native engine. All of it can be deleted and made again. */
export function cacheFolder(...parts: string[]): string {
  return resolve(process.env.ITEMCAST_CACHE || envPaths('itemcast', { suffix: '' }).cache, ...parts);
}

/** Caches trained weights and answers: in the data folder, which other machines may share, if there is one. */
export function workFolder(...parts: string[]): string {
  const data = process.env.ITEMCAST_DATA;
  return data ? resolve(data, 'cache', ...parts) : cacheFolder(...parts);
}

/** Names something by its content. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

const knownHashes = new Map<string, string>();

/** SHA-256. The hub's cache names large files by it, which saves reading them. */
export async function hashFile(file: string): Promise<string> {
  const target = await realpath(file);
  if (basename(dirname(target)) === 'blobs' && /^[0-9a-f]{64}$/.test(basename(target)))
    return basename(target);
  const { size, ctimeMs } = await stat(target);
  const version = `${target} ${size} ${ctimeMs}`;
  const known = knownHashes.get(version);
  if (known) return known;
  const hash = createHash('sha256');
  await pipeline(createReadStream(target, { highWaterMark: 1 << 20 }), hash);
  const result = hash.digest('hex');
  knownHashes.set(version, result);
  return result;
}

/** Has `write` make a file or folder under another name, then moves it into place: it appears whole or not at all. */
export async function writeAtomically(
  path: string,
  write: (draft: string) => Promise<unknown>,
): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await write(draft);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { recursive: true, force: true }).catch(() => {});
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new ItemcastError({
      code: 'storage-failed',
      message: `It could not be written: ${error.message}.`,
      remedy: 'Free some disk space, or check that the folder is writable.',
      place: { file: path },
    });
  }
}
