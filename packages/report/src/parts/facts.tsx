import type { Fact } from '../views/index.ts';

export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl>
      {facts.map(([label, ...lines]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{lines.join('\n')}</dd>
        </div>
      ))}
    </dl>
  );
}
