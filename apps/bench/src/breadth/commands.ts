import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { InputFiles } from './inputs.ts';

/** The tests' checkpoint: its own work is next to nothing, so the time is that of all that is around a model. */
const backbone = fileURLToPath(
  new URL('../src/fixtures/checkpoints/bert', import.meta.resolve('@itemcast/qa-agents')),
);
const tinyPanel = {
  members: [
    { backbone, trainingSizes: [40], trainedLayers: 1, epochs: 1 },
    { kind: 'embedding', backbone, parts: ['question', 'key'] },
  ],
};

export interface Command {
  args: string[];
  /** The command that makes what this one reads. */
  after?: string;
}

/** Each command's arguments, by name. What they write goes in `folder`. */
export function listCommands(files: InputFiles, folder: string): Record<string, Command> {
  const [predictor, panel, panelFile] = ['predictor', 'panel', 'panel.json'].map((name) =>
    join(folder, name),
  );
  writeFileSync(panelFile, JSON.stringify(tinyPanel));
  const recorded = ['--panel-answers', files.panelAnswers];
  const [responses, counts] = [
    ['--responses', files.responses],
    ['--anchors', files.counts],
  ];
  const report = ['--report', join(folder, 'report.html')];
  const run = (...args: string[]) => ({ args });
  const saved = (...output: string[]) => ({
    args: ['predict', files.newBank, '--predictor', predictor, ...recorded, ...output],
    after: 'link responses',
  });
  return {
    'link responses': run('link', files.anchorBank, ...responses, ...recorded, '--out', predictor),
    'predict responses --json': run('predict', files.bank, ...responses, ...recorded, '--json'),
    'predict counts --json': run('predict', files.bank, ...counts, ...recorded, '--json'),
    'predict --panel none': run('predict', files.bank, ...counts, '--panel', 'none', '--json'),
    'predict --method paper': run(
      'predict',
      files.bank,
      ...responses,
      ...recorded,
      '--method',
      'paper',
      '--json',
    ),
    'predict saved --json': saved('--json'),
    'predict saved --plain': saved('--plain'),
    'predict saved --out csv': saved('--out', join(folder, 'predictions.csv')),
    'predict saved --out xlsx': saved('--out', join(folder, 'predictions.xlsx')),
    'predict saved --report': saved(...report),
    'evaluate responses --report': run('evaluate', files.anchorBank, ...responses, ...recorded, ...report),
    'evaluate counts --json': run('evaluate', files.anchorBank, ...counts, ...recorded, '--json'),
    'calibrate --json': run('calibrate', files.responses, '--json'),
    'calibrate --report': run('calibrate', files.responses, ...report),
    'convert bank': run('convert', files.bank, '--to', 'csv'),
    'convert responses': run('convert', files.responses, '--to', 'jsonl'),
    'convert counts': run('convert', files.counts),
    'panel train': run('panel', 'train', files.anchorBank, '--panel', panelFile, '--out', panel),
    'panel answer': {
      args: ['panel', 'answer', files.newBank, '--panel', panel, '--out', join(folder, 'answers.csv')],
      after: 'panel train',
    },
    'panel show': { args: ['panel', 'show', panel], after: 'panel train' },
    doctor: run('doctor'),
  };
}
