import type { EngineReport, RunOptions } from '@itemcast/contract';
import { reportEngines } from '@itemcast/qa-agents';

export { checkQueue, serveQueue } from '@itemcast/qa-agents';
export { describePanel, summarisePanel } from './describe-panel.ts';
export { estimatePanel } from './estimate-panel.ts';
export { answerPanel, openPanel, type PanelOptions } from './open-panel.ts';
export type { Panel } from './panel.ts';
export { regressDifficulty } from './regress-difficulty.ts';
export { checkPanelDestination, loadPanel, savePanel } from './store.ts';
export { trainPanel } from './train-panel.ts';

/** Tries every engine, setting up the native one if that has not been done. */
export function checkEngines(_request: object = {}, run: RunOptions = {}): Promise<EngineReport> {
  return reportEngines(run);
}
