import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { reportEngines } from '@itemcast/qa-agents';
import { temporaryFolder } from './temporary-folder.ts';

/** Moves the cache to a new folder with only the native engine in it, so that nothing is found done. */
export async function useEmptyCache(kept?: string): Promise<string> {
  const { cacheFolder } = await reportEngines();
  const folder = kept ?? temporaryFolder();
  if (kept) mkdirSync(kept);
  symlinkSync(join(cacheFolder, 'engine'), join(folder, 'engine'), 'junction');
  process.env.ITEMCAST_CACHE = folder;
  return folder;
}
