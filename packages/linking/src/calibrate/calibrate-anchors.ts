import type { HumanData } from '@itemcast/contract';
import { calibrate } from './calibrate.ts';

/** The anchors' own Rasch analysis, for their fit and curves in a report. Only responses allow one. */
export async function calibrateAnchors({ human }: { human?: HumanData }) {
  return human && 'responses' in human ? { ...human, result: await calibrate(human) } : undefined;
}
