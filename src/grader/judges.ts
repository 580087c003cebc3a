// Ways to tell whether a returned answer is right. Each gives the fault as a sentence, or null.
import { formatCell, type Cell } from '#engine/grid/cell.ts';
import { LAND, WATER, withCells, type Ocean } from '#engine/grid/ocean.ts';
import type { Case, Returned } from './protocol.ts';

type Judge = (answer: Returned, wanted: Case) => string | null;

/** JSON with each object's keys in order, and numbers rounded past any honest difference. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) => {
    if (typeof part === 'number') return Math.round(part * 1e6) / 1e6;
    const isRecord = typeof part === 'object' && part !== null && !Array.isArray(part);
    return isRecord
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
      : part;
  });
}

export function isCell(value: unknown): value is Cell {
  const { row, col } = (value ?? {}) as Partial<Cell>;
  return Number.isInteger(row) && Number.isInteger(col);
}

/** An expected value, written as the sandbox writes a learner's. */
export function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return canonical(value);
  const entries = Object.entries(value);
  if (isCell(value) && entries.length === 2) return formatCell(value);
  return `{${entries.map(([key, part]) => `${key}: ${written(part)}`).join(', ')}}`;
}

const NOT_EXPECTED = 'That is not the expected answer.';

const exact: Judge = ({ value }, { expected }) =>
  value !== undefined && canonical(value) === canonical(expected) ? null : NOT_EXPECTED;

const anyOrder: Judge = ({ value }, { expected }) => {
  if (!Array.isArray(value)) return 'The answer should be an array.';
  const [got, wanted] = [value.map(canonical), (expected as unknown[]).map(canonical)];
  const [missing, extra] = [
    wanted.findIndex((item) => !got.includes(item)),
    got.findIndex((item) => !wanted.includes(item)),
  ];
  if (extra !== -1) return `${written(value[extra]).slice(0, 60)} does not belong in the answer.`;
  if (missing !== -1)
    return `${written((expected as unknown[])[missing])} is missing from the answer.`;
  return got.length > wanted.length ? 'The answer lists something twice.' : null;
};

/** An answer with named parts, where the fault must not give the right one away. */
const secret: Judge = ({ value }, { expected }) => {
  const parts = (value ?? {}) as Record<string, unknown>;
  const wrong = Object.entries(expected as object).find(
    ([name, part]) => canonical(parts[name]) !== canonical(part),
  );
  return wrong
    ? `Your answer for \`${wrong[0]}\` is not what happens. Step through the run, and count.`
    : null;
};

/** For a search that grows `island` to `target`. Any island that keeps the rules will do. */
function growth(fromTip: boolean): Judge {
  return ({ value, after }, { inputs, expected }) => {
    const [ocean, start] = [inputs.ocean!, inputs.island as Cell[]];
    if (value !== expected) {
      if (typeof value !== 'boolean') return 'It must return `true` or `false`.';
      return expected
        ? 'It gave up, although there is a way.'
        : 'It said `true`, although there is no way.';
    }
    if (!value)
      return canonical(after) === canonical(inputs)
        ? null
        : 'It failed, and did not put the island and the ocean back as they were.';

    const island = after?.island;
    if (!Array.isArray(island) || !island.every(isCell))
      return '`island` is no longer a list of cells.';
    if (island.length !== inputs.target)
      return `It said \`true\`, but the island has ${island.length} cells.`;
    if (canonical(island.slice(0, start.length)) !== canonical(start))
      return 'The island has lost the cells that it began with.';
    let grown: Ocean = ocean;
    for (const [index, cell] of island.entries()) {
      if (index < start.length) continue;
      if (grown[cell.row]?.[cell.col] !== WATER)
        return `${formatCell(cell)} was not water when it was added.`;
      const joined = island
        .slice(fromTip ? index - 1 : 0, index)
        .some(({ row, col }) => Math.abs(row - cell.row) + Math.abs(col - cell.col) === 1);
      if (!joined)
        return `${formatCell(cell)} shares no edge with ${fromTip ? 'the cell before it' : 'the island'}.`;
      grown = withCells(grown, [cell], LAND);
    }
    return canonical(after!.ocean) === canonical(grown)
      ? null
      : 'The land in `ocean` is not the cells of `island`.';
  };
}

export const JUDGES = {
  exact,
  'any-order': anyOrder,
  secret,
  island: growth(false),
  sandbar: growth(true),
};
