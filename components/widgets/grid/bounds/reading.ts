import type { Cell } from '#engine/grid/cell.ts';
import { inBounds, type Ocean } from '#engine/grid/ocean.ts';
import { definitionOf, type Language } from '#languages/registry.ts';
import { named } from '#components/controls/words.ts';

/** What `ocean[row][col]` does in that language, for a cell that is at most one off the map. */
export function reading(ocean: Ocean, { row, col }: Cell, language: Language): string {
  if (inBounds(ocean, row, col)) return `gives ${ocean[row]![col]!}`;
  const rows = ocean.length;
  const cols = ocean[0]!.length;
  const { wraps, pastTheEnd } = definitionOf(language).arrays;
  const least = wraps ? -1 : 0;
  if (row < least || row >= rows) return `**crashes**, because there is no row ${row} to look in`;
  if (pastTheEnd) return `gives \`${pastTheEnd}\`, **with no error**`;
  if (col < least || col >= cols) return `**crashes**, because the row has no column ${col}`;
  return `wraps round to ${named({ row: (row + rows) % rows, col: (col + cols) % cols })}, **with no error**`;
}
