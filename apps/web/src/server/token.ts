/** The access token of this tab, and whether a call is waiting for a better one. */
const key = 'itemcast.token';
const listeners = new Set<() => void>();
let waiting: (() => void)[] = [];

function setWaiting(calls: typeof waiting) {
  waiting = calls;
  for (const listener of listeners) listener();
}

export const currentToken = () => sessionStorage.getItem(key) ?? undefined;

export const isTokenWanted = () => waiting.length > 0;

export function watchToken(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Resolves once the user has typed one. */
export const askForToken = () => new Promise<void>((resume) => setWaiting([...waiting, resume]));

export function giveToken(token: string) {
  sessionStorage.setItem(key, token);
  for (const resume of waiting) resume();
  setWaiting([]);
}
