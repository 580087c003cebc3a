import type { Plugin } from 'vite';

const STUB = '\0no-highlighting';

/** Java's parser brings its editor's colours with it. The compiler has no use for them, and no room. */
export function noHighlighting(): Plugin {
  return {
    name: 'no-highlighting',
    enforce: 'pre',
    resolveId: (source) => (source === '@lezer/highlight' ? STUB : null),
    // A tag may be asked for by any name, or called. A source of styles gives nothing for each node.
    load: (id) =>
      id === STUB
        ? 'export const styleTags = () => () => null, tags = new Proxy({}, { get: () => () => null });'
        : null,
  };
}
