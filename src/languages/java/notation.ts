import type { Notation, Style } from '#recording/print.ts';

const STYLE: Style = {
  entry: (key, value) => `${key}=${value}`,
  enclose(parts, kind, type) {
    const all = parts.join(', ');
    if (kind === 'record' && type !== '') return `${type}[${all}]`;
    return kind === 'map' || kind === 'record' ? `{${all}}` : `[${all}]`;
  },
};

export const NOTATION: Notation = {
  simple(value) {
    const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
    return value === undefined ? 'void' : text;
  },
  brief: STYLE,
  source: STYLE,
};
