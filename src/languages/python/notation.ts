import { inSingleQuotes, type Notation, type Style } from '#recording/print.ts';

export const snakeCase = (name: string): string =>
  /^[a-z]/.test(name) ? name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`) : name;

const SPELLINGS = new Map<unknown, string>([
  [null, 'None'],
  [undefined, 'None'],
  [true, 'True'],
  [false, 'False'],
  [Infinity, 'inf'],
  [-Infinity, '-inf'],
  [NaN, 'nan'],
]);

function simple(value: unknown): string {
  if (typeof value !== 'string') return SPELLINGS.get(value) ?? String(value);
  return value.includes("'") && !value.includes('"')
    ? JSON.stringify(value)
    : inSingleQuotes(value);
}

const BRIEF: Style = {
  entry: (key, value, kind) => `${key}${kind === 'map' ? ': ' : '='}${value}`,
  enclose(parts, kind, type) {
    const all = parts.join(', ');
    if (kind === 'record') return `${type}(${all})`;
    if (type === 'tuple') return parts.length === 1 && all !== '…' ? `(${all},)` : `(${all})`;
    if (kind === 'set' && parts.length === 0) return `${type || 'set'}()`;
    const plain = kind === 'list' ? `[${all}]` : `{${all}}`;
    return /^(deque|frozenset)$/.test(type) ? `${type}(${plain})` : plain;
  },
};

/** A record with no class is a dictionary. A cell is written as the plain tuple that it equals. */
const SOURCE: Style = {
  entry(key, value, kind, type) {
    if (kind === 'record' && type === '') return `${simple(snakeCase(key))}: ${value}`;
    return type === 'Cell' ? value : BRIEF.entry(key, value, kind, type);
  },
  enclose(parts, kind, type) {
    if (kind === 'record' && type === '') return BRIEF.enclose(parts, 'map', '');
    if (kind === 'list' && type !== '' && type !== 'tuple') return `${type}([${parts.join(', ')}])`;
    return BRIEF.enclose(parts, kind, type === 'Cell' ? '' : type);
  },
};

export const NOTATION: Notation = {
  simple,
  brief: BRIEF,
  source: SOURCE,
  indexesWholeCharacters: true,
};
