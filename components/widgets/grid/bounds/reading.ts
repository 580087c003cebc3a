import type { Cell } from '#engine/grid/cell.ts';
import { inBounds, type Ocean } from '#engine/grid/ocean.ts';
import type { Language } from '#languages/ids.ts';
import { named } from '#components/controls/words.ts';

/** What `ocean[row][col]` does in that language, for a cell that is at most one off the map. */
export function reading(ocean: Ocean, { row, col }: Cell, language: Language): string {
  if (inBounds(ocean, row, col)) return `gives ${ocean[row]![col]!}`;
  const rows = ocean.length;
  const cols = ocean[0]!.length;
  const least = language === 'python' ? -1 : 0;
  if (row < least || row >= rows) return `**crashes**, because there is no row ${row} to look in`;
  if (language === 'js') return 'gives `undefined`, **with no error**';
  if (col < least || col >= cols) return `**crashes**, because the row has no column ${col}`;
  return `wraps round to ${named({ row: (row + rows) % rows, col: (col + cols) % cols })}, **with no error**`;
}
