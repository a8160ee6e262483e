import { Field, filledFields, Select } from '../parts/field.tsx';
import { type ReadTexts, readFields } from './read-options.ts';

interface Props {
  /** Which of the read options it has. */
  names: string[];
  texts: ReadTexts;
  onChange(changed: ReadTexts): void;
}

export function ReadForm({ names, texts, onChange }: Props) {
  if (names.length === 0) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onChange(filledFields(event.currentTarget));
      }}
    >
      {/* Another form may have changed the same fields. */}
      <div className="fields" key={JSON.stringify(texts)}>
        {names.map((name) => {
          const { label, hint, choices, pattern } = readFields[name];
          const control = { name, defaultValue: texts[name] };
          return (
            <Field key={name} label={label} hint={hint}>
              {choices ? (
                <Select {...control} choices={[['', 'automatic'], ...choices]} />
              ) : (
                <input {...control} pattern={pattern} title={hint} autoComplete="off" />
              )}
            </Field>
          );
        })}
      </div>
      <button type="submit">Read again</button>
    </form>
  );
}
