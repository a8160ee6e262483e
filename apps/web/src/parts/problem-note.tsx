import { describePlace, type Problem } from '@itemcast/contract';
import { inPageWords } from '../setup/option-names.ts';

export function ProblemNote({ problem, onRetry }: { problem?: Problem; onRetry?(): void }) {
  if (!problem) return null;
  const { message, place, remedy } = problem;
  return (
    <div role="alert" className="problem">
      <p>
        <strong>{inPageWords(message)}</strong>
      </p>
      {place && <p className="hint">{describePlace(place)}</p>}
      {remedy && <p>{inPageWords(remedy)}</p>}
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
