import { LAND, MAX_SIDE, PIT, WATER, type Ocean } from './ocean.ts';

export const VALUE_OF_SYMBOL = new Map([
  ['.', WATER],
  ['~', WATER],
  ['#', LAND],
  ['x', PIT],
  ['X', PIT],
]);

/** Reads an ocean drawn as text. White space ends a row, so `.# x.` has two rows. */
export function readPicture(picture: string): Ocean {
  const rows = picture.trim().split(/\s+/);
  const cols = rows[0]!.length;
  if (cols === 0) throw new Error('the map is empty');
  if (rows.length > MAX_SIDE || cols > MAX_SIDE) {
    throw new Error(`the map is ${rows.length}×${cols}, past the limit of ${MAX_SIDE}×${MAX_SIDE}`);
  }
  return rows.map((symbols, row) => {
    const values = Array.from(symbols, (symbol) => {
      const value = VALUE_OF_SYMBOL.get(symbol);
      if (value !== undefined) return value;
      throw new Error(
        `row ${row} of the map has "${symbol}"; use . for water, # for land, x for a pit`,
      );
    });
    if (values.length === cols) return values;
    throw new Error(`row ${row} of the map has ${values.length} cells, but row 0 has ${cols}`);
  });
}

export function drawPicture(ocean: Ocean): string {
  const symbolOf = (value: number): string => (value === WATER ? '.' : value === PIT ? 'x' : '#');
  return ocean.map((row) => row.map(symbolOf).join('')).join('\n');
}
