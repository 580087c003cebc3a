import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT, type Ocean } from '#engine/grid/ocean.ts';
import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { findRegions } from '#engine/regions/find-regions.ts';
import type { CellChange } from '#engine/trace/trace.ts';
import { oceanOf, type OceanSettings } from '#worker/runs/growth.ts';
import type { Moment } from '#components/player/program.ts';

/** The islands at one step of a run. */
export interface IslandProgress {
  /** One entry for each island begun so far. It is empty unless that island is complete. */
  placed: Cell[][];
  /** The cells of the island that is growing now, oldest first. */
  growing: Cell[];
  /** That island's changes to the board. */
  changes: CellChange[];
}

const BUSY: ArchipelagoEvent['label'][] = ['seed', 'add', 'backtrack', 'changes-limit'];

export function progressAt({ trace, event }: Moment<unknown, ArchipelagoEvent>): IslandProgress {
  const placed: Cell[][] = Array.from({ length: trace.count('island', event.step) }, () => []);
  for (const { step, value } of trace.labelled(['grown'], event.step))
    placed[trace.count('island', step) - 1] = [...value];
  const began = BUSY.includes(event.label) ? trace.latest(['island'], event.step)!.step : Infinity;
  const changes = trace.cellsAt(event.step).filter(({ step }) => step > began);
  return {
    placed,
    changes,
    growing: changes.filter(({ label }) => label !== 'backtrack').map(({ cell }) => cell),
  };
}

/** What is on the map before a run begins. */
export interface StartingMap {
  ocean: Ocean;
  pits: Cell[];
  islands: Cell[][];
}

let latest: { of: OceanSettings; start: StartingMap } | undefined;

/** The last result is cached, since every frame of a run asks about the same map. */
export function startingMap({ rows, cols, map }: OceanSettings): StartingMap {
  if (latest?.of.map !== map || latest.of.rows !== rows || latest.of.cols !== cols) {
    const ocean = oceanOf({ rows, cols, map });
    const islands = findRegions(ocean.map((values) => values.map((value) => value !== LAND)));
    latest = { of: { rows, cols, map }, start: { ocean, pits: cellsOf(ocean, PIT), islands } };
  }
  return latest.start;
}
