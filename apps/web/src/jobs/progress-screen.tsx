import { hasEnded, type Job } from '@itemcast/contract/api';
import { Notes } from '@itemcast/report/react';
import { isFinished, statusOf } from '@itemcast/report/views';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Screen } from '../parts/screen.tsx';
import { links } from '../routes.ts';
import { server } from '../server/client.ts';
import { useAction } from '../server/use-action.ts';
import type { Followed } from '../server/use-job.ts';
import { DeleteJob } from './delete-job.tsx';
import { kindNames, stateNames } from './wording.ts';

/** A job that has no result: yet, or at all. */
export function ProgressScreen({ job, tasks, notices, lost }: Followed & { job: Job }) {
  const cancel = useAction();
  const ended = hasEnded(job.state);
  const title = `${kindNames[job.kind]} ${ended ? job.state : 'under way'}`;
  const latestFirst = [...tasks].reverse();
  const running = latestFirst.filter(([, task]) => !isFinished(task));
  const finished = latestFirst.filter(([, task]) => isFinished(task));
  return (
    <Screen title={title}>
      <h1 tabIndex={-1}>{title}</h1>
      <p className="subject">{job.name}</p>
      {job.state === 'failed' && <ProblemNote problem={job.error} />}
      {!ended && (
        <p role="status" className="status working">
          {lost ? 'The server does not answer. Trying again…' : (running.at(0)?.[0] ?? stateNames[job.state])}
        </p>
      )}
      {ended ? (
        <p className="actions">
          <a className="button primary" href={links.setup}>
            Back to your files
          </a>
          <DeleteJob job={job} onDeleted={() => location.replace(links.jobs)} />
        </p>
      ) : (
        <p className="actions">
          <button
            type="button"
            aria-disabled={cancel.busy}
            onClick={() => cancel.run(() => server.cancelJob({ id: job.id }))}
          >
            Cancel the run
          </button>
          <span className="hint">You can close this page: the run goes on, and is listed under Runs.</span>
        </p>
      )}
      <ProblemNote problem={cancel.problem} />
      <Notes warnings={notices.map((message) => ({ message }))} />
      {!ended && (
        <ul className="tasks">
          {[...running, ...finished].map(([name, task]) => (
            <li key={name} className={isFinished(task) ? 'finished' : undefined}>
              <span>{name}</span>
              <span className="hint">{statusOf(task)}</span>
              {!isFinished(task) && (
                <progress aria-label={name} max={task.total} value={task.total ? task.done : undefined} />
              )}
            </li>
          ))}
        </ul>
      )}
    </Screen>
  );
}
