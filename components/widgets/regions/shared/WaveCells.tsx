import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { Labels, Shapes, type Label } from '#components/board/layers.tsx';

interface Props {
  /** From wave 0, the seed cell. */
  waves: Cell[][];
  /** Whether the last wave is the frontier of a region that may still grow. */
  spreading: boolean;
  numbered: boolean;
}

/** A region, in bands that show its waves. */
export function WaveCells({ waves, spreading, numbered }: Props): JSX.Element {
  const labels = numbered
    ? waves.flatMap((cells, wave) => cells.map((cell): Label => [cell, wave]))
    : [];
  return (
    <g>
      {[0, 1].map((band) => (
        <Shapes
          cells={waves.filter((_, wave) => wave % 2 === band).flat()}
          shape="tile"
          class={`counted wave-${band}`}
        />
      ))}
      {spreading && <Shapes cells={waves.at(-1) ?? []} shape="tile" class="trying" />}
      {spreading && numbered && (
        <Shapes cells={waves.at(-1) ?? []} shape="outline" class="trying-edge" />
      )}
      <Shapes cells={waves[0] ?? []} shape="tile" class="seed" />
      <Labels size={0.46} labels={labels} />
    </g>
  );
}
