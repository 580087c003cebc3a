// All that the player knows of a language: how it writes a value.
import type { PerLanguage } from '#languages/ids.ts';
import type { Kind } from '#recording/ops.ts';

interface Notation {
  quote: (text: string) => string;
  /** What stands between a map's key and its value, and between a field's name and its value. */
  pair: string;
  field: string;
  /** An object, given the text of each of its parts. `type` is empty for a plain one. */
  enclose: (parts: string[], kind: Kind, type: string) => string;
}

const quote = (text: string): string => JSON.stringify(text);

export const inSingleQuotes = (text: string): string =>
  `'${quote(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

export const NOTATIONS: PerLanguage<Notation> = {
  js: {
    quote,
    pair: ' => ',
    field: ': ',
    enclose: (parts, kind) => (kind === 'list' ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`),
  },
  python: {
    quote: (text) => (text.includes("'") && !text.includes('"') ? quote : inSingleQuotes)(text),
    pair: ': ',
    field: '=',
    enclose(parts, kind, type) {
      const all = parts.join(', ');
      if (kind === 'record') return `${type}(${all})`;
      if (type === 'tuple') return parts.length === 1 && all !== '…' ? `(${all},)` : `(${all})`;
      if (kind === 'set' && parts.length === 0) return `${type || 'set'}()`;
      const plain = kind === 'list' ? `[${all}]` : `{${all}}`;
      return /^(deque|frozenset)$/.test(type) ? `${type}(${plain})` : plain;
    },
  },
  java: {
    quote,
    pair: '=',
    field: '=',
    enclose: (parts, kind, type) =>
      kind === 'map'
        ? `{${parts.join(', ')}}`
        : `${kind === 'record' ? type : ''}[${parts.join(', ')}]`,
  },
};
