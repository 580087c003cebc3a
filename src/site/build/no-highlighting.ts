import type { Plugin } from 'vite';

const COLOURS =
  /import .* from '@lezer\/highlight';\s+const javaHighlighting = styleTags\(\{[^]*?\n\}\);/;

/** Java's parser brings its editor's colours with it. The compiler has no use for them, and no room. */
export function noHighlighting(): Plugin {
  return {
    name: 'no-highlighting',
    transform: (code, id) =>
      id.includes('@lezer/java/')
        ? code.replace(COLOURS, 'const javaHighlighting = () => null;')
        : null,
  };
}
