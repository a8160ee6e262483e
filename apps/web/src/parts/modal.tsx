import { type ReactNode, useEffect, useId, useRef } from 'react';

/** Open for as long as it is rendered. Without `onClose`, Escape does not dismiss it. */
export function Modal({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose?(): void;
  children: ReactNode;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose ?? (() => dialog.current?.showModal())}>
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}
