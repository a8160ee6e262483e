import './no-eval.ts';
import './app.css';
import './parts/controls.css';
import './setup/setup.css';
import './jobs/jobs.css';
import './draft/draft.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

const container = document.getElementById('app') as HTMLElement;

createRoot(container, {
  onUncaughtError(error) {
    reportError(error);
    container.textContent = `This page has failed (${error}). Your runs are safe on the server: reload to go on.`;
  },
}).render(<App />);
