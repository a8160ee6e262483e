import { ItemcastError, type People } from '@itemcast/contract';

/** No test spans this many logits: a larger number is on a reporting scale, such as 500 ± 100. */
const largestLogit = 40;
const remedy = 'Convert it to logits first.';

export function checkLogits(values: ArrayLike<number>, what: string): void {
  for (let i = 0; i < values.length; i++) {
    if (Math.abs(values[i]) <= largestLogit) continue;
    const message = `${what} is ${values[i]}, but logits lie between -${largestLogit} and ${largestLogit}.`;
    throw new ItemcastError({ code: 'invalid-input', message, remedy });
  }
}

export function checkPopulation({ mean, sd }: People): void {
  checkLogits([mean], "A prior's mean");
  if (sd >= 0.01 && sd <= 20) return;
  const message = `A prior's SD is ${sd}, but it must lie between 0.01 and 20 logits.`;
  throw new ItemcastError({ code: 'invalid-input', message, remedy });
}

/** A misspelt name, such as "EAP", would otherwise run another method. */
export function checkMethod(name: string, { options }: { options: readonly string[] }): void {
  if (options.includes(name)) return;
  const message = `There is no method ${JSON.stringify(name)}.`;
  throw new ItemcastError({ code: 'usage', message, remedy: `Choose from ${options.join(', ')}.` });
}
