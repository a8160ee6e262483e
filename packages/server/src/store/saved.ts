import { readdir } from 'node:fs/promises';
import { idSchema, type Saved } from '@itemcast/contract/api';
import type { Services } from '../services.ts';
import { type StoredJob, savedBy } from './job-view.ts';

export type SavedKind = 'predictor' | 'panel';
type Stores = Pick<Services, 'folder' | 'jobs'>;
/** `path` is relative to the data folder. */
type Found = Saved & { path: string };

/** Those that jobs saved, newest first, then those that the operator put in `predictors` or `panels`. */
export async function listSaved(stores: Stores, kind: SavedKind): Promise<Found[]> {
  const fromJobs = stores.jobs.list().flatMap((job) => ofJob(stores, kind, job) ?? []);
  return [...fromJobs, ...(await ofOperator(stores, kind))];
}

export async function findSaved(stores: Stores, kind: SavedKind, id: string): Promise<Found | undefined> {
  const job = stores.jobs.get(id);
  return job ? ofJob(stores, kind, job) : (await ofOperator(stores, kind)).find((one) => one.id === id);
}

function ofJob({ folder }: Stores, kind: SavedKind, job: StoredJob): Found | undefined {
  if (savedBy(job) !== kind) return undefined;
  return { id: job.id, name: job.input.name, path: `${folder.resultsOf(job.id)}/${kind}` };
}

/** A panel may be a description in a JSON file too. */
async function ofOperator({ folder }: Stores, kind: SavedKind): Promise<Found[]> {
  const names = await readdir(folder.path(`${kind}s`)).catch(() => []);
  return names.sort().flatMap((name) => {
    const id = kind === 'panel' ? name.replace(/\.json$/, '') : name;
    return idSchema.safeParse(id).success ? { id, name: id, path: `${kind}s/${name}` } : [];
  });
}
