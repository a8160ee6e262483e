import { useEffect, useState } from 'react';

/** State that outlives a reload, but not the tab. */
export function useStored<Value>(key: string, initial: Value) {
  const state = useState<Value>(() => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? initial);
  const [value] = state;
  useEffect(() => {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Past the browser's quota it lasts until the next reload, and no older value may come back.
      sessionStorage.removeItem(key);
    }
  }, [key, value]);
  return state;
}

export function forgetStored(prefix: string) {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(prefix)) sessionStorage.removeItem(key);
}
