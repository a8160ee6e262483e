import type { Fact } from '../views/index.ts';

export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl>
      {facts.map(([label, ...lines]) => (
        <div key={label}>
          <dt>{label}</dt>
          {lines.map((line, at) => (
            <dd key={at}>{line}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
