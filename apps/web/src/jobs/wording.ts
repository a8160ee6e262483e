import type { JobKind, JobState } from '@itemcast/contract/api';

export const kindNames: Record<JobKind, string> = {
  predict: 'Prediction',
  evaluate: 'Evaluation',
  calibrate: 'Calibration',
  link: 'Predictor',
  panel: 'Panel',
};

export const stateNames: Record<JobState, string> = {
  queued: 'Waiting its turn',
  running: 'Running',
  done: 'Done',
  failed: 'Failed',
  cancelled: 'Cancelled',
};

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateOf = (time: string) => dates.format(new Date(time));
