/** Such as `1 item` or `3 items`. */
export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A user's text, fit for a message: short, on one line, with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

/** Such as `"a", "b" and "c"`, or `"a", "b" and 3 more`. */
export function quoteSome(texts: readonly string[], most = 5): string {
  const shown = texts.slice(0, most).map(quote);
  const last = texts.length > most ? `${texts.length - most} more` : (shown.pop() ?? '');
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}
