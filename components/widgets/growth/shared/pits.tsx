// Drawing and sprinkling pits, for any figure whose state holds a seascape.
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, MAX_SIDE, PIT, WATER, withCells } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import { sprinklePits } from '#engine/grid/sprinkle.ts';
import { Random } from '#engine/random/random.ts';
import { cellIn, flag, picture, problemWith, sizeOf, whole, type Pair } from '#state/fields.ts';
import { oceanOf, type OceanSettings } from '#worker/runs/growth.ts';
import { mapBrush } from '#components/board/map-brush.ts';
import type { Brush } from '#components/board/use-stroke.ts';
import { Button } from '#components/controls/Button.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';

const MOST_SPRINKLED = 50;

export interface PitTools {
  drawing: boolean;
  /** The share of the water that Sprinkle takes, in per cent. */
  sprinkle: number;
}

export const PIT_FIELDS = {
  rows: whole(1, MAX_SIDE),
  cols: whole(1, MAX_SIDE),
  map: v.nullable(picture()),
  drawing: flag(),
  sprinkle: whole(1, MOST_SPRINKLED),
};

export function sizeProblem(seascape: OceanSettings): string | null {
  const { rows, cols } = sizeOf(oceanOf(seascape));
  if (rows === seascape.rows && cols === seascape.cols) return null;
  return `map must be ${seascape.rows}×${seascape.cols}, but it is ${rows}×${cols}`;
}

export function oceanProblem(seascape: OceanSettings): string | null {
  const hasLand = cellsOf(oceanOf(seascape), LAND).length > 0;
  return (
    sizeProblem(seascape) ?? (hasLand ? 'map must hold only water and pits, but it has land' : null)
  );
}

/** For a seascape with a seed cell in it. */
export function seededProblem(state: OceanSettings & { seedCell: Pair }): string | null {
  const [row, col] = state.seedCell;
  return (
    oceanProblem(state) ??
    problemWith('seedCell', cellIn(state), state.seedCell) ??
    (oceanOf(state)[row]![col] === PIT ? 'seedCell is on a pit' : null)
  );
}

interface PitEditor {
  settings: OceanSettings & PitTools & { randomSeed: number };
  change: (change: Partial<Pick<OceanSettings, 'map'> & PitTools>) => void;
}

/** `spare` is a cell that must stay water. */
export function pitBrush({ settings, change }: PitEditor, spare?: Cell): Brush {
  return mapBrush(oceanOf(settings), PIT, (map) => change({ map }), spare);
}

export function PitControls({
  settings,
  change,
  spare,
  locked = false,
}: PitEditor & { spare?: Cell; locked?: boolean }): JSX.Element {
  function sprinkle(): void {
    const pitted = sprinklePits(
      oceanOf(settings),
      settings.sprinkle,
      new Random(settings.randomSeed),
    );
    change({ map: drawPicture(withCells(pitted, spare ? [spare] : [], WATER)) });
  }
  return (
    <>
      <Toggle
        label="Allow Pit Placement"
        on={settings.drawing && !locked}
        disabled={locked}
        onChange={(drawing) => change({ drawing })}
      />
      <div class="control sprinkle">
        <Button disabled={locked} onClick={sprinkle}>
          Sprinkle
        </Button>
        <Slider
          bare
          label="Share to sprinkle"
          value={settings.sprinkle}
          min={1}
          max={MOST_SPRINKLED}
          format={(share) => `${share}%`}
          onChange={(share) => change({ sprinkle: share })}
        />
      </div>
    </>
  );
}
