// Drawing and sprinkling pits, for any figure whose state holds an ocean.
import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { PIT, WATER, withCells } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import { sprinklePits } from '#engine/grid/sprinkle.ts';
import { Random } from '#engine/random/random.ts';
import { oceanOf, type OceanSettings } from '#worker/runs/growth.ts';
import { mapBrush } from '#components/board/map-brush.ts';
import type { Brush } from '#components/board/use-stroke.ts';
import { Button } from '#components/controls/Button.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { SPRINKLE, type PitTools } from './ocean-settings.ts';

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
  function addPits(): void {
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
        <Button disabled={locked} onClick={addPits}>
          Sprinkle
        </Button>
        {SPRINKLE.control!(settings.sprinkle, (sprinkle) => change({ sprinkle }))}
      </div>
    </>
  );
}
