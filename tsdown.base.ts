import license from 'rollup-plugin-license';
import type { UserConfig } from 'tsdown';

/** Writes the licences of the libraries that a build bundles. */
export const notices = (output: string) => license({ thirdParty: { multipleVersions: true, output } });

/** tsdown writes the JavaScript. The declarations in dist/types come from the type checker. */
export const base = {
  entry: ['src/index.ts'],
  dts: false,
  fixedExtension: false,
  clean: ['dist/*.js'],
  logLevel: 'warn',
  plugins: [notices('dist/THIRD-PARTY-NOTICES.txt')],
} satisfies UserConfig;
