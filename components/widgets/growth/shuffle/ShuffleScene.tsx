import type { JSX } from 'preact';
import type { ShuffleEvent } from '#engine/random/shuffle.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import './shuffle.css';

export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

interface ListState {
  list: string[];
  last?: number;
  pick?: number;
}

export function listAt({ trace, event }: Moment<unknown, ShuffleEvent>): ListState {
  const { value } = trace.latest(['shuffle', 'pick', 'swap'], event.step)!;
  return { ...value, list: value.list.map(String) };
}

export function ShuffleScene({ moment }: SceneProps<unknown, ShuffleEvent>): JSX.Element {
  const { label } = moment.event;
  const { list, last = list.length - 1, pick } = listAt(moment);
  const unsettled = label === 'shuffled' ? 0 : label === 'swap' ? last : last + 1;
  const pointing = pick !== undefined && label !== 'shuffled';
  const width = Math.max(list.length, 6);

  return (
    <svg
      class="shuffle"
      viewBox={`${(list.length - width) / 2} -1.1 ${width} 3.05`}
      role="img"
      aria-label={`The list is ${list.join(', ')}`}
    >
      {pointing && pick !== last && (
        <path
          class="swap-arc"
          d={`M${pick + 0.5} -.05C${pick + 0.5} -.9 ${last + 0.5} -.9 ${last + 0.5} -.05`}
        />
      )}
      {/* Drawn in a fixed order, so that each card keeps its element and can slide. */}
      {[...list].sort().map((letter) => {
        const place = list.indexOf(letter);
        const look =
          place >= unsettled ? 'settled' : label === 'pick' && place === pick ? 'picked' : '';
        return (
          <g
            key={letter}
            class={`shuffle-card ${look}`}
            style={{ transform: `translateX(${place}px)` }}
          >
            <rect x={0.07} width={0.86} height={0.95} rx={0.14} />
            <text x={0.5} y={0.48}>
              {letter}
            </text>
          </g>
        );
      })}
      {list.map((_, place) => (
        <text class="place" x={place + 0.5} y={1.2}>
          {place}
        </text>
      ))}
      {pointing && (
        <text class="pointer" x={last + 0.5} y={1.52}>
          last
        </text>
      )}
      {pointing && (
        <text class="pointer" x={pick + 0.5} y={pick === last ? 1.8 : 1.52}>
          pick
        </text>
      )}
    </svg>
  );
}
