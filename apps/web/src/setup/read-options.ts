import { columnRoleSchema, type ReadOptions, readOptionsSchema } from '@itemcast/contract';
import type { Choices } from '../parts/field.tsx';

/** A read option as a field of a form. It is a list to choose from, or else text. */
export interface ReadField {
  label: string;
  hint?: string;
  choices?: Choices;
  pattern?: string;
  parse?(text: string): unknown;
}

/** What was typed or chosen, by the field's name. */
export type ReadTexts = Record<string, string | undefined>;

const splitAt = (separator: string) => (text: string) => text.split(separator).map((part) => part.trim());

const explained = <Value extends string | undefined>(meanings: Record<NonNullable<Value>, string>): Choices =>
  Object.entries(meanings).map(([value, meaning]) => [value, `${value}: ${meaning}`]);

const notations = explained<ReadOptions['keyAs']>({
  letter: 'A is the first option',
  position: '1 is the first option',
  index: '0 is the first option',
  text: "the option's own words",
});

const optionFields: Record<Exclude<keyof ReadOptions, 'columns'>, ReadField> = {
  match: {
    label: 'Match by',
    choices: explained<ReadOptions['match']>({ id: 'ids or wording', position: 'the order in both files' }),
  },
  keyAs: { label: 'Keys as', choices: notations },
  choicesAs: { label: 'Choices as', choices: notations },
  layout: {
    label: 'Layout',
    choices: explained<ReadOptions['layout']>({
      wide: 'a row for each person',
      long: 'a row for each answer',
      'items-as-rows': 'a row for each question',
    }),
  },
  attempts: {
    label: 'Attempts',
    choices: explained<ReadOptions['attempts']>({ first: "a person's first", last: "a person's last" }),
  },
  blank: {
    label: 'Blank answers',
    choices: explained<ReadOptions['blank']>({ missing: 'not shown', wrong: 'shown, and not answered' }),
  },
  partialCredit: {
    label: 'Partial credit',
    choices: explained<ReadOptions['partialCredit']>({
      wrong: 'only full marks are right',
      half: 'half marks or more are right',
      right: 'any marks are right',
      missing: 'left out',
    }),
  },
  forms: {
    label: 'Forms',
    choices: explained<ReadOptions['forms']>({
      same: 'one order of questions',
      separate: 'each has its own',
    }),
  },
  fullMarks: {
    label: 'Full marks',
    hint: 'a number, or highest',
    pattern: 'highest|(?=.*[1-9])\\d*[.,]?\\d+',
    parse: (text) => (text === 'highest' ? text : Number(text.replace(',', '.'))),
  },
  recode: {
    label: 'Recode',
    hint: 'such as 1=0,2=1',
    pattern: '[^,=]+= *[01] *(,[^,=]+= *[01] *)*',
    parse: (text) =>
      Object.fromEntries(
        text
          .split(',')
          .map(splitAt('='))
          .map(([code, score]) => [code, Number(score)]),
      ),
  },
  missing: { label: 'Missing codes', hint: 'such as 9,99', parse: splitAt(',') },
  keyRow: { label: 'Key row', hint: 'a cell in it, or first' },
  ignoreColumns: { label: 'Ignore columns', hint: 'split by commas', parse: splitAt(',') },
  // A sheet's name may hold a comma, but not a slash.
  sheets: { label: 'Sheets', hint: 'names, split by /', parse: splitAt('/') },
  optionSeparator: { label: 'Option separator', hint: 'such as |' },
  encoding: { label: 'Encoding', hint: 'such as windows-1252' },
};

const columnFields: Record<string, ReadField> = Object.fromEntries(
  columnRoleSchema.options.map((role) => [role, { label: `Column for ${role}` }]),
);

/** No option has the name of a column's role. */
export const readFields: Record<string, ReadField> = { ...optionFields, ...columnFields };

export function readOptionsOf(texts: ReadTexts): ReadOptions {
  const valuesOf = (fields: Record<string, ReadField>) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, { parse = String }]) =>
        texts[name] ? [[name, parse(texts[name])]] : [],
      ),
    );
  return readOptionsSchema.parse({ ...valuesOf(optionFields), columns: valuesOf(columnFields) });
}
