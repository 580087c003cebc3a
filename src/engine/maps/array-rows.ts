// A map written as an array, in Java, Python, NumPy or JSON. Its rows follow its brackets.
import { isGroup, readBrackets, type Group, type Token } from './brackets.ts';
import {
  NUMBER,
  quoted,
  refuse,
  rowOf,
  splitSymbols,
  unquote,
  type Grid,
  type RawRow,
} from './raw-rows.ts';
import { isCells, linesOf, requireNoRow, sizeIn } from './surroundings.ts';

const MAP_NAME = /^\W*(?:ocean|map|grid)\W*$/i;

/** An array that may be the map: `outer` holds its rows, and `first` is the first of them. */
interface Candidate {
  outer: Group;
  first: Group;
}

/** A string such as "..#" is a whole row. */
const isSpelledOut = (item: Token | Group): boolean =>
  /^["']/.test(item.text) && unquote(item.text).length > 1 && !NUMBER.test(unquote(item.text));

/**
 * The array that `group` is a row of, or that it is by itself. A bracket after a word, as in
 * `grid[3][4]` or a title's "(2024)", is not a row's, unless it holds strings.
 */
function arrayOf(group: Group): Group | null {
  const { parent, index, items } = group;
  const before = parent!.items[index - 1];
  const [cell, next] = items;
  if (!cell || !/^["']?[-\d.~#xX]/.test(cell.text) || next?.text.startsWith(':')) return null;
  const isString = /^["']/.test(cell.text);
  if (isString && !/^[-\d.~#xX\s]+$/.test(unquote(cell.text))) return null;
  if (before?.text.endsWith('=')) return group;
  if (parent!.parent && (!before || isGroup(before)) && isGroup(parent!.items[0]!)) return parent;
  if (!parent!.parent && before?.end !== group.line && (isString || group.text !== '('))
    return parent;
  return isString ? group : null;
}

function rowsOf({ outer, first }: Candidate): RawRow[] {
  // With no brackets round them all, the rows begin at the first that has the shape of a row.
  const isLikeFirst = (item: Token | Group): boolean =>
    isGroup(item) && item.text === first.text && item.items.length === first.items.length;
  const start = outer.parent
    ? 0
    : outer.items.findLastIndex((item, index) => index < first.index && !isLikeFirst(item)) + 1;
  const items = outer === first ? [first] : outer.items.slice(start);
  return items.flatMap((row) => {
    if (!isGroup(row)) refuse(row.line, `${quoted(row.text)} is outside the brackets of any row`);
    const inner = row.items.find(isGroup);
    if (inner) refuse(inner.line, 'a bracket opens inside a row; is the row before it closed?');
    return row.items.some(isSpelledOut)
      ? row.items.map(({ text, line }) => rowOf(line, splitSymbols(unquote(text))))
      : {
          line: row.line,
          cells: row.items.map(({ text, line }) => ({ text: unquote(text), line })),
        };
  });
}

/** Beside the map there may be other arrays, such as a JSON object's other keys. */
function choose(candidates: Candidate[]): { chosen: Candidate; notes: string[] } {
  const isNamed = (group: Group | null): boolean =>
    group?.parent?.items
      .slice(Math.max(0, group.index - 2), group.index)
      .some(({ text }) => MAP_NAME.test(text)) ?? false;
  const named = candidates.filter(({ outer }) => isNamed(outer) || isNamed(outer.parent));
  const grids = candidates.filter(
    ({ outer, first }) => outer !== first || first.items.some(isSpelledOut),
  );
  const [chosen, rival] = [named, grids, candidates].find((list) => list.length > 0)!;
  if (rival)
    refuse(
      rival.first.line,
      `there is a second array here, after the one on line ${chosen!.first.line}. Keep only the map, or name it "ocean"`,
    );
  const other = grids.find((grid) => grid !== chosen);
  return {
    chosen: chosen!,
    notes: other ? [`Another array, on line ${other.first.line}, was ignored.`] : [],
  };
}

/** Null if the text holds no array. */
export function readArray(lines: string[]): Grid | null {
  const { groups, strayCloses } = readBrackets(lines.join('\n'));
  const candidates = new Map<Group, Candidate>();
  for (const first of groups) {
    const outer = arrayOf(first);
    if (outer && !candidates.has(outer)) candidates.set(outer, { outer, first });
  }
  if (candidates.size === 0) return null;
  const { chosen, notes } = choose([...candidates.values()]);
  const rows = rowsOf(chosen);

  let whole = chosen.first;
  while (whole.parent!.parent) whole = whole.parent!;
  const last = rows.at(-1)!.line;
  if (whole.end === Infinity)
    refuse(last, 'the array is not closed, so it may have been cut short');
  const extra = strayCloses.find((line) => line >= whole.line);
  if (extra) refuse(extra, 'a bracket closes here that was never opened');

  const size = [rows.length, rows[0]!.cells.length].sort().join();
  const around = linesOf(lines).filter(
    ({ line }) => line < whole.line || line > Math.max(last, whole.end),
  );
  requireNoRow(
    around.filter(({ text }) => isCells(text) && sizeIn(text)?.sort().join() !== size),
    'the array',
  );
  // A declaration is expected, and is not worth a mention.
  return { rows, notes, skipped: around.filter(({ text }) => !/=|[[{(]$|^[\]});]+$/.test(text)) };
}
