import { engineChoiceSchema } from '@itemcast/contract';
import { DataFolder } from '../store/data-folder.ts';

/** What the server tells each of its workers. */
export const folder = new DataFolder(process.env.ITEMCAST_DATA ?? '');
export const engine = engineChoiceSchema.parse(process.env.ITEMCAST_SERVER_ENGINE);
