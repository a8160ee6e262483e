import { ItemcastError, type PanelChoice } from '@itemcast/contract';
import {
  type CalibrationFiles,
  type InputFiles,
  readCalibration,
  readInputs,
  type Source,
} from '@itemcast/formats';
import type { StoredFile, StoredFiles } from '../store/uploads.ts';
import type { Order } from './order.ts';
import { engine, folder } from './setting.ts';

export const sourceOf = ({ name, path }: StoredFile): Source => ({ name, path: folder.path(path) });

/** The request's schema has made sure of the files that are not optional. */
export function sourcesOf<Files>(files: StoredFiles): Files & { key?: Source } {
  return Object.fromEntries(
    Object.entries(files).map(([field, file]) => [field, file && sourceOf(file)]),
  ) as Files & { key?: Source };
}

/** The request for a use case that takes a bank: the files' contents stand where their ids stood. */
export async function readBankOrder<Kind extends 'link' | 'predict' | 'evaluate' | 'panel'>({
  request,
  files,
  panel,
}: Order<Kind>) {
  const sources = sourcesOf<InputFiles>(files);
  const inputs = await readInputs(sources, { ...request.read, key: sources.key });
  const placed: PanelChoice =
    typeof panel === 'object' && 'path' in panel ? { path: folder.path(panel.path) } : panel;
  return { ...inputs, panel: placed, engine };
}

export async function readCalibrationOrder({ request, files }: Order<'calibrate'>) {
  if (request.equate && !request.equateTo) {
    const message = '"equate" needs a calibration to link to.';
    throw new ItemcastError({ code: 'usage', message, remedy: 'Name its upload in "equateTo".' });
  }
  const sources = sourcesOf<CalibrationFiles>(files);
  const { equateTo, ...inputs } = await readCalibration(sources, { ...request.read, key: sources.key });
  return { ...request, ...inputs, equate: equateTo && { ...request.equate, to: equateTo } };
}
