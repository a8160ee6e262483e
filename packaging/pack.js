import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages } from './published.js';

// tsc leaves the declarations of deleted files behind, and turbo's cache would bring them back.
for (const folder of ['.', ...publishedPackages().map(({ folder }) => folder)])
  rmSync(join(folder, 'dist'), { recursive: true, force: true });
execSync('turbo run build typecheck --force --filter="./packages/*"', { stdio: 'inherit' });

execSync(
  'pnpm --filter="./packages/*" pack --pack-destination=dist --config.pnpmfile=packaging/sibling-tarballs.cjs',
);
for (const name of readdirSync('dist')) console.log(join('dist', name));
