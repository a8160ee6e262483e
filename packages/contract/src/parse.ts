import type { z } from 'zod';
import { ItemcastError, type Place } from './errors.ts';

/** Validates at the edge. `what` names the value in the message, such as "The panel file". */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  about: { what: string; remedy?: string; place?: Place },
): z.output<Schema> {
  // Only the first fault is told, and listing a million takes seconds and gigabytes. Zod's types hide the option.
  const result = schema.safeParse(value, { abortEarly: true } as object);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue.path.length > 0 ? ` at "${issue.path.join('.')}"` : '';
  throw new ItemcastError({
    code: 'invalid-input',
    message: `${about.what} is not valid${field}: ${issue.message}.`,
    remedy: about.remedy,
    place: about.place,
  });
}
