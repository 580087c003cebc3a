import type { JSX } from 'preact';
import type { Tally } from '#worker/protocol.ts';
import { number } from '#components/controls/words.ts';
import './charts.css';

export interface Bar {
  result: string;
  name: string;
  tone: 'good' | 'notable' | 'bad';
}

/** For each result, the share of the runs that gave it. */
export function Bars({
  tally: { runs, counts },
  bars,
}: {
  tally: Tally;
  bars: Bar[];
}): JSX.Element {
  return (
    <dl class="bars">
      {bars.map(({ result, name, tone }) => (
        <div
          key={result}
          data-tone={tone}
          style={{ '--share': (counts[result] ?? 0) / (runs || 1) }}
        >
          <dt>{name}</dt>
          <dd>{number(counts[result] ?? 0)}</dd>
        </div>
      ))}
    </dl>
  );
}
