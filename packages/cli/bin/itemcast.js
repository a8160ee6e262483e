#!/usr/bin/env node
await import('../dist/index.js').catch((error) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  console.error(`Error: itemcast is not built. ${error.message}
To do: In a checkout, run npm run setup. From a git URL, install it again with --ignore-scripts=false.`);
  process.exitCode = 1;
});
