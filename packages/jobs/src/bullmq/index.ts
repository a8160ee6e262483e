export { createBullQueue } from './bull-queue.ts';
export { type BullWorker, type BullWorkerOptions, serveBullQueue } from './bull-worker.ts';
export type { ChannelOptions } from './channel.ts';
export { checkRedis, hostOf } from './redis.ts';
export { type FoundWorker, findWorkers } from './roster.ts';
