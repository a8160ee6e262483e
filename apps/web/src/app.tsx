import { styles } from '@itemcast/report/react';
import { JobList } from './jobs/job-list.tsx';
import { JobScreen } from './jobs/job-screen.tsx';
import { TokenPrompt } from './parts/token-prompt.tsx';
import { links, useRoute } from './routes.ts';
import { SetupScreen } from './setup/setup-screen.tsx';

export function App() {
  const { isRuns, job } = useRoute();
  return (
    <>
      <style>{styles}</style>
      <header className="top">
        <nav aria-label="Pages">
          <strong>itemcast</strong>
          <a href={links.setup} aria-current={!isRuns}>
            Your files
          </a>
          <a href={links.jobs} aria-current={isRuns}>
            Runs
          </a>
          <a href="docs">API</a>
        </nav>
      </header>
      {!isRuns ? <SetupScreen /> : job ? <JobScreen key={job} id={job} /> : <JobList />}
      <TokenPrompt />
    </>
  );
}
