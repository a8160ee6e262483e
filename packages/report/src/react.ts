export * from './contents.tsx';
export { Facts } from './parts/facts.tsx';
export { Headline, Notes } from './parts/opening.tsx';
export { type Contents, Report } from './parts/report.tsx';
export { styles } from './parts/styles.ts';
export { Bar, Table } from './parts/table.tsx';
