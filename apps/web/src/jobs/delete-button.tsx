import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { Modal } from '../parts/modal.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useAction } from '../server/use-action.ts';

interface Props {
  /** Such as "the run bank.csv". */
  what: string;
  onConfirm(): Promise<void>;
  /** What will be lost. */
  children: ReactNode;
}

/** A button that asks first. */
export function DeleteButton({ what, onConfirm, children }: Props) {
  const [asking, setAsking] = useState(false);
  const { run, busy, problem } = useAction();
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" aria-label={`Delete ${what}`} onClick={() => setAsking(true)}>
        Delete
      </button>
      {asking &&
        createPortal(
          <Modal title={`Delete ${what}?`} onClose={close}>
            {children}
            <ProblemNote problem={problem} />
            <p className="actions">
              <button type="button" onClick={close}>
                Keep it
              </button>
              <button
                type="button"
                className="danger"
                aria-disabled={busy}
                onClick={() => run(() => onConfirm().then(close))}
              >
                Delete for good
              </button>
            </p>
          </Modal>,
          document.body,
        )}
    </>
  );
}
