import type {
  EvaluateResult,
  LinkSummary,
  PanelSummary,
  PredictResult,
  Question,
  Warning,
} from '@itemcast/contract';
import { Notes } from './parts/opening.tsx';
import type { Contents } from './parts/report.tsx';
import { findingsSection, precisionSection } from './sections/calibration.tsx';
import { heldOutSection } from './sections/held-out.tsx';
import { fitSection, itemsSection } from './sections/item-fit.tsx';
import { learningSection, methodsSection, scatterSection } from './sections/methods.tsx';
import { type Origin, originSection } from './sections/origin.tsx';
import { membersSection, panelSection } from './sections/panel.tsx';
import { predictionsSection, type RowAction } from './sections/predictions.tsx';
import { wrightSection } from './sections/wright.tsx';
import {
  type Calibration,
  calibratedWrightGroups,
  calibrationFacts,
  calibrationSentence,
  linkedWrightGroups,
  panelSentence,
  provenanceFacts,
} from './views/index.ts';

export interface Extras extends Origin {
  /** A calibration of the anchors, which adds their fit and curves. */
  calibration?: Calibration;
}

const anchorSections = ({ calibration }: Extras) =>
  calibration
    ? [
        fitSection(calibration),
        itemsSection('The anchors', calibration, <Notes warnings={calibration.result.warnings} />),
      ]
    : [];

export function linkContents(result: LinkSummary, extras: Extras = {}): Contents {
  return {
    title: 'A saved predictor',
    subject: extras.subject,
    verdict: result.verdict,
    warnings: result.warnings,
    sections: [
      heldOutSection(result),
      wrightSection(linkedWrightGroups(result)),
      panelSection(result),
      ...anchorSections(extras),
      originSection(extras, [['Method', result.method], ...provenanceFacts(result.provenance)]),
    ],
  };
}

export function predictionContents(
  result: PredictResult,
  bank: Question[],
  extras: Extras & { action?: RowAction } = {},
): Contents {
  const linked = linkContents(result, extras);
  return {
    ...linked,
    title: 'Predicted difficulties',
    sections: [predictionsSection(result, bank, extras.action), ...linked.sections],
  };
}

export function evaluationContents(result: EvaluateResult, extras: Extras = {}): Contents {
  const heldOut = result.methods[0]?.heldOut ?? [];
  return {
    title: 'How well difficulty can be predicted',
    subject: extras.subject,
    verdict: result.verdict,
    warnings: result.warnings,
    sections: [
      methodsSection(result),
      scatterSection(result),
      learningSection(result),
      wrightSection(linkedWrightGroups({ ...result, heldOut })),
      panelSection(result),
      ...anchorSections(extras),
      originSection(extras, provenanceFacts(result.provenance)),
    ],
  };
}

export function calibrationContents(calibration: Calibration, origin: Origin = {}): Contents {
  const { result } = calibration;
  return {
    title: 'Rasch calibration',
    subject: origin.subject,
    verdict: calibrationSentence(result),
    warnings: result.warnings,
    sections: [
      itemsSection('Questions', calibration),
      wrightSection(calibratedWrightGroups(result)),
      fitSection(calibration),
      findingsSection(result),
      precisionSection(result),
      originSection(origin, calibrationFacts(result)),
    ],
  };
}

export const panelContents = (
  panel: PanelSummary & { warnings: Warning[] },
  { subject }: Origin = {},
): Contents => ({
  title: 'A saved panel',
  subject,
  verdict: panelSentence(panel),
  warnings: panel.warnings,
  sections: [membersSection(panel)],
});
