import { useSyncExternalStore } from 'react';

/** Routes live in the hash, since the server may be mounted under any prefix. */
export const links = {
  setup: '#/',
  jobs: '#/runs',
  job: (id: string) => `#/runs/${id}`,
  /** `from` is the id of the question that the draft starts from. */
  draft: (job: string, from?: string) => `#/runs/${job}?${new URLSearchParams({ draft: from ?? '' })}`,
};

function watchHash(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute() {
  const [path, query] = useSyncExternalStore(watchHash, () => location.hash).split('?');
  const [, page, job] = path.split('/');
  return { isRuns: page === 'runs', job, draft: new URLSearchParams(query).get('draft') ?? undefined };
}
