import type { ReactNode, SelectHTMLAttributes } from 'react';

/** `children` is the control. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label className="field">
      <span>
        {label} {hint && <span className="hint">{hint}</span>}
      </span>
      {children}
    </label>
  );
}

export type Choices = (readonly [value: string, label: string])[];

export const Select = ({
  choices,
  ...select
}: { choices: Choices } & SelectHTMLAttributes<HTMLSelectElement>) => (
  <select {...select}>
    {choices.map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ))}
  </select>
);

/** A submitted form's fields, without those left empty. */
export const filledFields = (form: HTMLFormElement): Record<string, string | undefined> =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value) || undefined]));
