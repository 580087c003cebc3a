// A map written as an array, in Java, Python, NumPy or JSON. Its rows follow its brackets.
import { NUMBER, quoted, refuse, rowOf, splitSymbols, unquote, type RawRow } from './raw-rows.ts';

const CELL = /^["']?[-\d.~#xX]/;

/** What may stand between the brackets and is no cell: comments, `new int[]`, NumPy's words. */
const NOISE = /^(?:\/\/|\/\*|#|new\s|dtype|(?:np\.|numpy\.)?array$|[\s,;])/;

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|#.*|"[^"\n]*"|'[^'\n]*'|new\s+\w+\s*(?:\[\s*\]\s*)+|dtype\s*=\s*[\w.'"<]+|[[\]{}(),;]|\s+|[^\s[\]{}(),;]+/g;

interface Token {
  text: string;
  line: number;
}

const opens = (token: Token | undefined): boolean => /^[[{(]$/.test(token?.text ?? '');
const closes = (token: Token): boolean => /^[\]})]$/.test(token.text);

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const [token] of text.matchAll(TOKEN)) {
    if (!NOISE.test(token)) tokens.push({ text: token, line });
    line += token.split('\n').length - 1;
  }
  return tokens;
}

/**
 * The index of the first row's bracket. A bracket after a word, as in `grid[3][4]` or a title's
 * "(2024)", is not a row's, unless it holds whole rows as strings.
 */
function firstRowIn(tokens: Token[]): number {
  return tokens.findIndex((token, index) => {
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    if (!opens(token) || !next || !CELL.test(next.text)) return false;
    if (/^["']/.test(next.text)) return /^[-\d.~#xX\s]+$/.test(unquote(next.text));
    return (
      opens(before) ||
      before?.text.endsWith('=') ||
      (before?.line !== token.line && token.text !== '(')
    );
  });
}

/** An array of strings, such as ["..#", ".##"], has a row in each. */
function spelledOut(row: RawRow): RawRow[] {
  const isRow = ({ text }: Token): boolean =>
    /^["']/.test(text) && unquote(text).length > 1 && !NUMBER.test(unquote(text));
  return row.cells.some(isRow)
    ? row.cells.map(({ text, line }) => rowOf(line, splitSymbols(unquote(text))))
    : [
        {
          line: row.line,
          cells: row.cells.map(({ text, line }) => ({ text: unquote(text), line })),
        },
      ];
}

/** Null if the text holds no array. `begins` is the line of its first row. */
export function readArrayRows(text: string): { rows: RawRow[]; begins: number } | null {
  if (!/[[{(]/.test(text)) return null;
  const tokens = tokensOf(text);
  const first = firstRowIn(tokens);
  if (first === -1) return null;

  const rows: RawRow[] = [];
  let depth = tokens
    .slice(0, first)
    .reduce((open, token) => Math.max(0, open + Number(opens(token)) - Number(closes(token))), 0);
  let row: RawRow | null = null;
  for (const token of tokens.slice(first)) {
    if (opens(token)) {
      if (row?.cells.length)
        refuse(token.line, 'a bracket opens inside a row; is the row before it closed?');
      row = { line: token.line, cells: [] };
      depth++;
    } else if (closes(token)) {
      if (row) rows.push(...spelledOut(row));
      row = null;
      depth--;
    } else if (row) row.cells.push(token);
    else refuse(token.line, `${quoted(token.text)} is outside the brackets of any row`);
  }
  if (depth > 0)
    refuse(tokens.at(-1)!.line, 'the array is not closed, so it may have been cut short');
  return { rows, begins: tokens[first]!.line };
}
