import { createHash } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import {
  getHFHubCachePath,
  getRepoFolderName,
  HubApiError,
  type ListFileEntry,
  listFiles,
  modelInfo,
} from '@huggingface/hub';
import { ItemcastError, type RunOptions } from '@itemcast/contract';
import { EnvHttpProxyAgent, fetch as proxiedFetch } from 'undici';
import { writeAtomically } from '../store/atomic-write.ts';
import { isComplete, neededFiles } from './layout.ts';

export const hubCacheFolder = getHFHubCachePath;

/** A model's folder in the Hugging Face cache, if it is there whole. The hub is then never asked. */
export async function cachedSnapshot(name: string, revision: string): Promise<string | undefined> {
  const commit = await readFile(join(repoFolder(name), 'refs', revision), 'utf8').catch(() => revision);
  const folder = join(repoFolder(name), 'snapshots', commit.trim());
  return isComplete(folder) ? folder : undefined;
}

/** A model's config.json, and how many bytes `downloadSnapshot` would fetch. */
export function previewSnapshot(
  name: string,
  signal?: AbortSignal,
): Promise<{ config: string; downloadBytes: number }> {
  return askHub(name, signal, async (hub) => {
    const { commit, bytes } = await listSnapshot(name, 'main', hub);
    return { config: await text(await fetchFile(hub, name, commit, 'config.json')), downloadBytes: bytes };
  });
}

/**
 * Downloads a model into the cache that Python's huggingface_hub uses. The hub library's own
 * download is no use here: it prints to stdout, writes no refs, and cannot be told to avoid Xet.
 */
export function downloadSnapshot(
  name: string,
  revision: string,
  { signal, onProgress }: RunOptions,
): Promise<string> {
  return askHub(name, signal, async (hub) => {
    const { commit, files, bytes } = await listSnapshot(name, revision, hub);
    const snapshot = join(repoFolder(name), 'snapshots', commit);
    let done = 0;
    let reported = -Infinity;
    const advance = (count: number) => {
      done += count;
      if (done < bytes && done - reported < bytes / 100) return;
      reported = done;
      onProgress?.({ type: 'task', stage: 'download', label: name, done, total: bytes, unit: 'bytes' });
    };
    for (const file of files) {
      const id = file.lfs?.oid ?? file.oid;
      const blob = join(repoFolder(name), 'blobs', plainName(id));
      if (existsSync(blob)) advance(file.size);
      else await store(await fetchFile(hub, name, commit, file.path), file, blob, advance);
      // Windows lets few users make links.
      const link = join(snapshot, file.path);
      await mkdir(snapshot, { recursive: true });
      await symlink(`../../blobs/${id}`, link).catch(() =>
        existsSync(link) ? undefined : writeAtomically(link, (draft) => copyFile(blob, draft)),
      );
    }
    if (revision !== commit)
      await writeAtomically(join(repoFolder(name), 'refs', revision), (draft) => writeFile(draft, commit));
    return snapshot;
  });
}

interface Hub {
  hubUrl: string;
  accessToken?: string;
  fetch: typeof fetch;
}

async function listSnapshot(name: string, revision: string, hub: Hub) {
  const { sha } = await modelInfo({ ...hub, name, revision, additionalFields: ['sha'] });
  const entries = new Map<string, ListFileEntry>();
  for await (const entry of listFiles({ ...hub, repo: name, revision: sha })) entries.set(entry.path, entry);
  const files = neededFiles((file) => entries.has(file), name).flatMap((file) => entries.get(file) ?? []);
  return { commit: plainName(sha), files, bytes: files.reduce((sum, file) => sum + file.size, 0) };
}

async function fetchFile(
  hub: Hub,
  name: string,
  commit: string,
  path: string,
): Promise<AsyncIterable<Uint8Array>> {
  const url = `${hub.hubUrl}/${name}/resolve/${commit}/${path}`;
  const { ok, status, body } = await hub.fetch(url, {
    headers: hub.accessToken ? { authorization: `Bearer ${hub.accessToken}` } : {},
  });
  if (!ok || !body) throw new HubApiError(url, status, undefined, `HTTP ${status}`);
  return body;
}

async function store(
  body: AsyncIterable<Uint8Array>,
  file: ListFileEntry,
  blob: string,
  advance: (bytes: number) => void,
) {
  // Small files are named by their git hash, large ones by their SHA-256.
  const hash = file.lfs ? createHash('sha256') : createHash('sha1').update(`blob ${file.size}\0`);
  await writeAtomically(blob, async (draft) => {
    async function* chunks() {
      for await (const chunk of body) {
        hash.update(chunk);
        advance(chunk.length);
        yield chunk;
      }
    }
    await pipeline(chunks, createWriteStream(draft));
    if (hash.digest('hex') !== (file.lfs?.oid ?? file.oid)) throw new Error(`${file.path} arrived damaged`);
  });
}

async function askHub<Result>(
  name: string,
  signal: AbortSignal | undefined,
  work: (hub: Hub) => Promise<Result>,
) {
  if (/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? '')) {
    const message = `The model ${name} is not in the cache, and HF_HUB_OFFLINE is set.`;
    throw new ItemcastError({
      code: 'download-failed',
      message,
      remedy: 'Run once without it, or name a folder.',
    });
  }
  const dispatcher = new EnvHttpProxyAgent();
  try {
    return await work({
      hubUrl: (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, ''),
      accessToken: await token(),
      fetch: ((url: string, init: object) =>
        proxiedFetch(url, { ...init, signal, dispatcher })) as typeof fetch,
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ItemcastError) throw error;
    const { message, cause } = error as Error & { cause?: Error };
    throw new ItemcastError(
      error instanceof HubApiError && [401, 403, 404].includes(error.statusCode)
        ? {
            code: 'not-found',
            message: `"${name}" is no folder, and the hub does not give it (HTTP ${error.statusCode}).`,
            remedy: 'Check the name. A private or gated model needs HF_TOKEN.',
          }
        : {
            code: 'download-failed',
            message: `The model ${name} could not be downloaded: ${cause?.message ?? message}.`,
            remedy: 'Check the connection, and HF_ENDPOINT if it is set, then run the command again.',
          },
    );
  } finally {
    await dispatcher.destroy();
  }
}

async function token(): Promise<string | undefined> {
  const { HF_TOKEN, HF_TOKEN_PATH, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
  return (
    (HF_TOKEN || (await readFile(HF_TOKEN_PATH || join(home, 'token'), 'utf8').catch(() => ''))).trim() ||
    undefined
  );
}

function repoFolder(name: string): string {
  return join(getHFHubCachePath(), getRepoFolderName({ name, type: 'model' }));
}

/** The hub's hashes become file names. */
function plainName(hash: string | undefined): string {
  if (!hash || !/^[0-9a-f]+$/.test(hash)) throw new Error('the hub gave no valid hash');
  return hash;
}
