import { cellsOf, PIT } from '#engine/grid/ocean.ts';
import type { ArchipelagoSettings } from '#worker/runs/archipelago.ts';
import { oceanOf } from '#worker/runs/growth.ts';

/** The command that makes src/listings/java/Main.java grow the same islands. */
export function javaCommand(settings: ArchipelagoSettings): string {
  const { randomSeed, islands, minSize, maxSize, shuffled, precheck } = settings;
  const pits = cellsOf(oceanOf(settings), PIT).map(({ row, col }) => `${row}:${col}`);
  const switches = [shuffled ? 'shuffled' : 'sorted', precheck ? 'precheck' : 'no-precheck'];
  return ['java Main', randomSeed, islands, minSize, maxSize, ...switches, ...pits].join(' ');
}
