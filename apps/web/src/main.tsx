import './no-eval.ts';
import { createRoot } from 'react-dom/client';
import { JobList } from './jobs/job-list.tsx';
import { TokenPrompt } from './parts/token-prompt.tsx';

createRoot(document.getElementById('app') as HTMLElement).render(
  <>
    <JobList />
    <TokenPrompt />
  </>,
);
