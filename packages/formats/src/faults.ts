import { type ErrorCode, ItemcastError, type Place } from '@itemcast/contract';

const fault = (code: ErrorCode) => (message: string, remedy: string, place: Place) =>
  new ItemcastError({ code, message, remedy, place });

export const invalid = fault('invalid-input');
export const ambiguous = fault('ambiguous-input');
export const tooLarge = fault('too-large');
export const notFound = fault('not-found');

/** A user's text, fit for a message: short, on one line, with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

/** Such as `"a", "b" and 3 more`. */
export function quoteSome(texts: readonly string[], most = 5): string {
  const shown = texts.slice(0, most).map(quote).join(', ');
  return texts.length > most ? `${shown} and ${texts.length - most} more` : shown;
}
