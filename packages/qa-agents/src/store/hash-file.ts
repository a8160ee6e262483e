import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { cacheFolder, digest } from './files.ts';

/** `git` is the SHA-1 by which git, and so the hub, names a small file. */
export type HashKind = 'sha256' | 'git';

export const startHash = (kind: HashKind, size: number): Hash =>
  kind === 'git' ? createHash('sha1').update(`blob ${size}\0`) : createHash('sha256');

const known = new Map<string, { version: string; hash: Promise<string> }>();
const mostKnown = 10_000;
/** From this size on, other processes are spared the reading too. */
const leastNotedBytes = 3e7;
const millisecondsPerDay = 24 * 3600e3;

/** A file is read again once it has changed, and each day, since a failing disk changes no time stamp. */
export async function hashFile(file: string, kind: HashKind = 'sha256'): Promise<string> {
  const target = await realpath(file);
  const { size, ino, mtimeMs, ctimeMs } = await stat(target);
  const name = `${kind} ${target}`;
  const version = [name, size, ino, mtimeMs, ctimeMs, Math.floor(Date.now() / millisecondsPerDay)].join();
  const last = known.get(name);
  if (last?.version === version) return last.hash;

  const read = async () => {
    const hash = startHash(kind, size);
    await pipeline(createReadStream(target, { highWaterMark: 1 << 20 }), hash);
    return hash.digest('hex');
  };
  const hash = size < leastNotedBytes ? read() : noted(cacheFolder('hashes', digest(name)), version, read);
  if (known.size >= mostKnown) known.clear();
  known.set(name, { version, hash });
  hash.catch(() => known.delete(name));
  return hash;
}

/** A note that is old, damaged or cannot be written costs only time. */
async function noted(note: string, version: string, read: () => Promise<string>): Promise<string> {
  const [last, seal] = (await readFile(note, 'utf8').catch(() => '')).split(' ');
  if (seal === digest([version, last])) return last;
  const hash = await read();
  await mkdir(dirname(note), { recursive: true })
    .then(() => writeFile(note, `${hash} ${digest([version, hash])}`))
    .catch(() => {});
  return hash;
}
