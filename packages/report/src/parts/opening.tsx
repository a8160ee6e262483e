import type { Verdict, Warning } from '@itemcast/contract';
import { grouped, verdictParts, warningText } from '../views/index.ts';

/** The answer in a sentence. */
export function Headline({ verdict }: { verdict: Verdict | string }) {
  const [tone, lead, rest] =
    typeof verdict === 'string' ? ['', '', verdict] : [verdict.skill, ...verdictParts(verdict)];
  return (
    <p className={`verdict ${tone}`}>
      <strong>{lead}</strong>
      {rest}
    </p>
  );
}

/** Whatever was assumed, skipped or found doubtful. */
export function Notes({ warnings, title = 'Notes' }: { warnings: Omit<Warning, 'code'>[]; title?: string }) {
  const texts = [...new Set(warnings.map(warningText))];
  if (texts.length === 0) return null;
  return (
    <details className="notes" open={texts.length <= 12}>
      <summary>
        {title} ({grouped(texts.length)})
      </summary>
      <ul>
        {texts.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </details>
  );
}
