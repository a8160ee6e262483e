import license from 'rollup-plugin-license';
import type { UserConfig } from 'tsdown';

/** tsdown writes the JavaScript. The declarations in dist/types come from the type checker. */
export const base = {
  entry: ['src/index.ts'],
  dts: false,
  fixedExtension: false,
  clean: ['dist/*.js'],
  logLevel: 'warn',
  plugins: [license({ thirdParty: { multipleVersions: true, output: 'dist/THIRD-PARTY-NOTICES.txt' } })],
} satisfies UserConfig;
