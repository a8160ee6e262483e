export { createApp, type ItemcastApp } from './app.ts';
export { type ListenOptions, type RunningServer, startServer } from './listen.ts';
export type { AppOptions } from './options.ts';
