import type { JSX } from 'preact';
import { Pane } from '#components/controls/Pane.tsx';

export function CostPane({ lines }: { lines: [name: string, value: string][] }): JSX.Element {
  return (
    <Pane name="cost" title="Recursion Cost">
      <dl class="cost">
        {lines.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Pane>
  );
}
