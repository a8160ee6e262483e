import { ProblemNote } from '../parts/problem-note.tsx';
import { Screen } from '../parts/screen.tsx';
import { ResultScreen } from '../results/result-screen.tsx';
import { useJob } from '../server/use-job.ts';
import { ProgressScreen } from './progress-screen.tsx';

export function JobScreen({ id }: { id: string }) {
  const { job, problem, ...progress } = useJob(id);
  if (job?.state === 'done') return <ResultScreen job={job} />;
  if (job) return <ProgressScreen job={job} {...progress} />;
  if (!problem)
    return (
      <main>
        <p role="status" className="status working">
          {progress.lost ? 'The server does not answer. Trying again…' : 'Opening…'}
        </p>
      </main>
    );
  return (
    <Screen title="No such run">
      <h1 tabIndex={-1}>This run cannot be opened</h1>
      {problem.code === 'not-found' ? <p>It may have been deleted.</p> : <ProblemNote problem={problem} />}
    </Screen>
  );
}
