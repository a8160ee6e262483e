export * from './client.ts';
export * from './requests.ts';
export * from './resources.ts';
export * from './routes.ts';
