import { isInputError, type Problem, toProblem } from '@itemcast/contract';
import { hasEnded, type Job, type JobEvent } from '@itemcast/contract/api';
import { advanced, type Task, titleOf } from '@itemcast/report/views';
import { useEffect, useState } from 'react';
import { server } from './client.ts';

export interface Followed {
  job?: Job;
  /** By title, in the order that they began. */
  tasks: Map<string, Task>;
  notices: string[];
  /** The stream has dropped, and is being opened again. */
  lost?: boolean;
  problem?: Problem;
}

const nothingYet: Followed = { tasks: new Map(), notices: [] };
const retryMilliseconds = 1000;

/** A job's state and progress until it ends, through dropped streams and restarts of the server. */
export function useJob(id: string): Followed {
  const [followed, setFollowed] = useState(nothingYet);
  useEffect(() => {
    const controller = new AbortController();
    follow(id, controller.signal, setFollowed);
    return () => controller.abort();
  }, [id]);
  return followed;
}

async function follow(id: string, signal: AbortSignal, show: (followed: Followed) => void) {
  let state = nothingYet;
  while (!signal.aborted) {
    try {
      const events = await server.followJob({ id }, { signal });
      // Each stream opens with all the progress so far.
      state = { ...nothingYet, job: state.job };
      for await (const event of events) {
        state = after(state, event);
        show(state);
      }
      if (state.job && hasEnded(state.job.state)) return;
    } catch (error) {
      const problem = toProblem(error);
      if (isInputError(problem) || problem.code === 'forbidden') return show({ ...nothingYet, problem });
    }
    show({ ...state, lost: true });
    await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
  }
}

function after(state: Followed, { event, data }: JobEvent): Followed {
  if (event === 'job') return { ...state, job: data };
  if (data.type === 'notice') return { ...state, notices: [...state.notices, data.message] };
  const title = titleOf(data);
  const task = advanced(state.tasks.get(title), data, performance.now() / 1000);
  return { ...state, tasks: new Map(state.tasks).set(title, task) };
}
