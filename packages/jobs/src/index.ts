export { createLocalQueue, type LocalQueueOptions } from './local-queue.ts';
export type { Handlers, JobOptions, JobQueue, Report } from './queue.ts';
export { serveJobs } from './serve.ts';
export { createSharedWorker, type SharedWorker } from './shared-worker.ts';
