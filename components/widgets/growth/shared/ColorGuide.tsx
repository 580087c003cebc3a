import type { JSX } from 'preact';
import { Hints, Island, Islets, Pits, Refused } from '#components/board/layers.tsx';
import { Sea } from '#components/board/Sea.tsx';

const HERE = [{ row: 0, col: 0 }];
const ROW = Array.from({ length: 8 }, (_, col) => [{ row: 0, col }]);

/** Each entry is drawn by the board's own layer, so the guide cannot disagree with the board. */
const ENTRIES: [name: string, width: number, layer: JSX.Element | null][] = [
  ['Ocean', 1, null],
  ['Seed cell', 1, <Island cells={HERE} />],
  ['Being tried', 1, <Island cells={[{ row: 0, col: -1 }, ...HERE]} trying />],
  ['Islands', ROW.length, <Islets islands={ROW} />],
  ['Candidate', 1, <Hints cells={HERE} />],
  ['Backtrack', 1, <Refused cells={HERE} />],
  ['Pit', 1, <Pits cells={HERE} />],
];

export function ColorGuide(): JSX.Element {
  return (
    <div class="color-guide">
      <span class="label">Color Guide</span>
      {ENTRIES.map(([name, width, layer]) => (
        <span key={name}>
          <svg viewBox={`0 0 ${width} 1`} aria-hidden="true">
            <Sea rows={1} cols={width} />
            {layer}
          </svg>
          {name}
        </span>
      ))}
    </div>
  );
}
