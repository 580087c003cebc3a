import type { Notation, Style } from '#recording/print.ts';

const BRIEF: Style = {
  entry: (key, value, kind) => `${key}${kind === 'map' ? ' => ' : ': '}${value}`,
  enclose: (parts, kind) => (kind === 'list' ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`),
};

const SOURCE: Style = {
  entry: (key, value, kind) => (kind === 'map' ? `[${key}, ${value}]` : `${key}: ${value}`),
  enclose(parts, kind) {
    const maker = { set: 'Set', map: 'Map' }[kind as string];
    return maker ? `new ${maker}([${parts.join(', ')}])` : BRIEF.enclose(parts, kind, '');
  },
};

/** As `console.log` writes it. */
export const CONSOLE: Style = {
  entry: BRIEF.entry,
  enclose: (parts, kind, type) => `${type} ${BRIEF.enclose(parts, kind, type)}`.trim(),
  cycle: '[Circular]',
  more: (count) => `…${count} more`,
};

export const NOTATION: Notation = {
  simple: (value) => (typeof value === 'string' ? JSON.stringify(value) : String(value)),
  brief: BRIEF,
  source: SOURCE,
};
