import { formatCell, type Cell } from '../grid/cell.ts';
import { MAX_SIDE } from '../grid/ocean.ts';
import { matrixOf } from '../regions/matrix.ts';
import type { Enemy } from './enemy.ts';
import type { Position } from './game.ts';

const ARROWS = '↖↗↙↘';
const LEGEND = `. is free, # territory, + trail, P the player on territory, p the player on the trail, and ${ARROWS} are enemies`;

/** Reads a position drawn as text. White space ends a row. With no P, the player is at (0, 0). */
export function readPosition(text: string): Position {
  const lines = text.trim().split(/\s+/);
  const rows = lines.length;
  const cols = lines[0]!.length;
  if (Math.min(rows, cols) < 3 || Math.max(rows, cols) > MAX_SIDE)
    throw new Error(
      `the board is ${rows}×${cols}, and must be from 3×3 to ${MAX_SIDE}×${MAX_SIDE}`,
    );
  const territory = matrixOf(rows, cols);
  const trail = matrixOf(rows, cols);
  const enemies: Enemy[] = [];
  let player: Cell = { row: 0, col: 0 };
  lines.forEach((line, row) => {
    if (line.length !== cols)
      throw new Error(`row ${row} has ${line.length} cells, but row 0 has ${cols}`);
    Array.from(line).forEach((symbol, col) => {
      const arrow = ARROWS.indexOf(symbol);
      if (arrow === -1 && !'.#+Pp'.includes(symbol))
        throw new Error(`row ${row} has "${symbol}"; ${LEGEND}`);
      if (arrow !== -1)
        enemies.push({ row, col, down: arrow < 2 ? -1 : 1, across: arrow % 2 ? 1 : -1 });
      if ('Pp'.includes(symbol)) player = { row, col };
      territory[row]![col] = '#P'.includes(symbol);
      trail[row]![col] = '+p'.includes(symbol);
      const onBorder = row === 0 || row === rows - 1 || col === 0 || col === cols - 1;
      if (onBorder && !territory[row]![col])
        throw new Error(`${formatCell({ row, col })} is on the border, so it must be territory`);
    });
  });
  return { territory, trail, player, enemies };
}

export function drawPosition({ territory, trail, player, enemies }: Position): string {
  const symbols: string[][] = territory.map((values, row) =>
    values.map((held, col) => (held ? '#' : trail[row]![col] ? '+' : '.')),
  );
  symbols[player.row]![player.col] = territory[player.row]![player.col] ? 'P' : 'p';
  for (const { row, col, down, across } of enemies)
    symbols[row]![col] = ARROWS[down + 1 + (across + 1) / 2]!;
  return symbols.map((line) => line.join('')).join('\n');
}
