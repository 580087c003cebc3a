// Source code or JSON, as words nested in brackets.

export interface Token {
  text: string;
  line: number;
  /** The line that it ends on, which is Infinity for a bracket that is never closed. */
  end: number;
}

/** An opening bracket, with what it holds. The whole text is a group too, with no parent. */
export interface Group extends Token {
  items: (Token | Group)[];
  parent: Group | null;
  /** Its place among its parent's items. */
  index: number;
}

export const isGroup = (item: Token | Group): item is Group => 'items' in item;

/** What may stand between the brackets and is no cell: comments, `new int[]`, NumPy's words. */
const NOISE = /^(?:\/\/|\/\*|#|new\s|dtype|(?:np\.|numpy\.)?array$|[\s,;])/;

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|#.*|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|new\s+\w+\s*(?:\[\s*\]\s*)+|dtype\s*=\s*[\w.'"<]+|[[\]{}(),;:]|\s+|[^\s[\]{}(),;:]+/g;

/** Every group in order, and the line of each bracket that closes none. */
export function readBrackets(source: string): { groups: Group[]; strayCloses: number[] } {
  const groups: Group[] = [];
  const strayCloses: number[] = [];
  let open: Group = { text: '', line: 1, end: Infinity, items: [], parent: null, index: 0 };
  let line = 1;
  for (const [text] of source.matchAll(TOKEN)) {
    if (/^[[{(]$/.test(text)) {
      const parent: Group = open;
      open = { text, line, end: Infinity, items: [], parent, index: parent.items.length };
      parent.items.push(open);
      groups.push(open);
    } else if (/^[\]})]$/.test(text)) {
      if (open.parent) open.end = line;
      else strayCloses.push(line);
      open = open.parent ?? open;
    } else if (!NOISE.test(text)) open.items.push({ text, line, end: line });
    line += text.split('\n').length - 1;
  }
  return { groups, strayCloses };
}
