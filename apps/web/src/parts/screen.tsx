import { type ReactNode, useEffect } from 'react';

/** Whenever its title changes, the user has arrived somewhere new, so the focus goes to its heading. */
export function Screen({ title, children }: { title: string; children: ReactNode }) {
  useEffect(() => {
    document.title = `${title} · itemcast`;
    scrollTo(0, 0);
    focusHeading();
  }, [title]);
  return <main>{children}</main>;
}

export const focusHeading = () => document.querySelector('h1')?.focus({ preventScroll: true });
