import { readOptionsSchema } from './read-options.ts';

const fields = new Map<string, string>([
  ...Object.keys(readOptionsSchema.shape).map((field) => [field, `read.${field}`] as const),
  ['column', 'read.columns'],
  ['sheet', 'read.sheets'],
  ...['key', 'anchors', 'people', 'panelAnswers'].map((field) => [field, field] as const),
]);

/**
 * Messages name options as the command line does. This rewords one for someone who is not there: `--key-as`
 * becomes `read.keyAs`, its field in a request to the server, or whatever `name` makes of that.
 */
export function renameFlags(text: string, name = (field: string) => `\`${field}\``): string {
  // What is in quotation marks comes from the user's file.
  return text.replace(/"(?:[^"\\]|\\.){0,400}"|--([a-z]+(?:-[a-z]+)?)/g, (whole, flag = '') => {
    const field = fields.get(flag.replace(/-(.)/, (_: string, letter: string) => letter.toUpperCase()));
    return field ? name(field) : whole;
  });
}
