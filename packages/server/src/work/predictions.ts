import { stat } from 'node:fs/promises';
import { type Report, serveJobs } from '@itemcast/jobs';
import { type OpenPredictor, openPredictor } from '@itemcast/linking';
import { LRUCache } from 'lru-cache';
import { engine, folder } from './setting.ts';

export interface Named {
  id: string;
  path: string;
}

const opened = new LRUCache<string, OpenPredictor, string>({
  max: 16,
  // One that is pushed out while it opens is still wanted by its callers.
  ignoreFetchAbort: true,
  fetchMethod: (_key, _old, { context }) => openPredictor(context, { engine }),
});

/** The operator may replace a predictor under its name, so its folder's age is part of the key. */
async function open({ path }: Named): Promise<OpenPredictor> {
  const place = folder.path(path);
  const found = await stat(place).catch(() => undefined);
  return opened.forceFetch(`${place} ${found?.ino} ${found?.ctimeMs}`, { context: place });
}

/** As bytes, which the server passes on untouched. */
const encoded = (value: object) => Buffer.from(JSON.stringify(value));

/** These run side by side in one process, so that they share warm models and batches. */
const predictions = {
  summary: async (named: Named) => encoded({ ...(await open(named)).summary, predictor: named.id }),
  warm: async (named: Named, _: Report, signal: AbortSignal) => (await open(named)).warm({ signal }),
  async predict(
    input: Named & { request: Parameters<OpenPredictor['predict']>[0] },
    _: Report,
    signal: AbortSignal,
  ) {
    return encoded(await (await open(input)).predict(input.request, { signal }));
  },
};

export type Predictions = typeof predictions;

serveJobs(predictions);
