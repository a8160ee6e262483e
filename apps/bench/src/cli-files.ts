import { fileURLToPath } from 'node:url';

export const inCli = (path: string) => fileURLToPath(import.meta.resolve(`@itemcast/cli/${path}`));

export const bin = inCli('bin/itemcast.js');
