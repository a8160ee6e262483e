import { type ReactNode, useEffect, useId, useRef } from 'react';
import { focusHeading } from './screen.tsx';

interface Props {
  title: string;
  /** Without it, Escape does not dismiss the dialog. */
  onClose?(): void;
  className?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. The focus then goes back to where it was. */
export function Modal({ title, onClose, className, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const open = () => dialog.current?.showModal();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => {
      opener?.focus();
      if (document.activeElement === document.body) focusHeading();
    };
  }, []);
  return (
    <dialog ref={dialog} className={className} aria-labelledby={heading} onClose={onClose ?? open}>
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}
