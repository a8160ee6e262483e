import { server } from '../server/client.ts';
import { useReply } from '../server/use-reply.ts';

export function JobList() {
  const { value: jobs, problem } = useReply(server.listJobs, undefined);
  return (
    <main>
      <h1>Runs</h1>
      {problem && <p role="alert">{problem.message}</p>}
      <ul>
        {jobs?.map(({ id, name, state }) => (
          <li key={id}>
            {name}: {state}
          </li>
        ))}
      </ul>
    </main>
  );
}
