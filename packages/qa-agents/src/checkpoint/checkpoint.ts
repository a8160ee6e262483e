import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { ItemcastError, type RunOptions } from '@itemcast/contract';
import { digest } from '../store/files.ts';
import { hashFile } from '../store/hash-file.ts';
import { cachedSnapshot, openSnapshot, previewSnapshot } from './hub.ts';
import { damaged, namesIn, neededFiles, tokenizerSettings } from './layout.ts';

/** A pretrained model on this machine. */
export interface Checkpoint {
  /** As it was asked for: a name on the hub, or an absolute path. */
  name: string;
  /** Its commit on the hub. A folder of the user's has none. */
  revision?: string;
  folder: string;
  files: string[];
  /** Of its files' contents. */
  digest: string;
}

/** Finds a model in a folder or in the Hugging Face cache, or downloads it. */
export async function openCheckpoint(
  name: string,
  revision = 'main',
  run: RunOptions = {},
): Promise<Checkpoint> {
  const local = isFolder(name);
  const folder = local ? resolve(name) : await openSnapshot(name, revision, run);
  const files = neededFiles(await namesIn(folder), name);
  // Settings that a tokenizer.json makes redundant may or may not have been downloaded.
  const decisive = files.filter((file) => file !== tokenizerSettings || !files.includes('tokenizer.json'));
  const hashes = await Promise.all(decisive.map((file) => reading(join(folder, file), hashFile)));
  const source = local ? { name: folder } : { name, revision: basename(folder) };
  return { ...source, folder, files, digest: digest(hashes) };
}

/** A model's config.json and how much of it is still to download, without downloading it. */
export async function previewCheckpoint(
  name: string,
  signal?: AbortSignal,
): Promise<{ config: string; downloadBytes: number }> {
  const folder = isFolder(name) ? name : await cachedSnapshot(name, 'main');
  if (!folder) return previewSnapshot(name, signal);
  const config = await reading(join(folder, 'config.json'), (file) => readFile(file, 'utf8'));
  return { config, downloadBytes: 0 };
}

const reading = (file: string, read: (file: string) => Promise<string>) =>
  read(file).catch((error) => Promise.reject(damaged(file, error)));

function isFolder(name: string): boolean {
  if (existsSync(name)) return true;
  if (/^\w[\w.-]*(\/\w[\w.-]*)?$/.test(name)) return false;
  throw new ItemcastError({
    code: 'not-found',
    message: `The model "${name}" is neither a folder nor a name on the Hugging Face hub.`,
    remedy: 'Give a folder with config.json, or a name such as distilbert/distilbert-base-uncased.',
  });
}
