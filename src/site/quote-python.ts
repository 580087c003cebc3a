import type { Quoted } from './quoted.ts';

const LABEL = / +# :(\S+)$/;

/** Every top-level function in a file. A comment such as `# :copy` labels its line, and is hidden. */
export function quotePython(source: string): Quoted[] {
  return Array.from(source.matchAll(/^def (\w+).*(?:\n+ .*)*/gm), ([text, name]) => {
    const lines = text.split('\n');
    const labels = lines.flatMap((line, index): [string, number][] => {
      const label = LABEL.exec(line)?.[1];
      return label ? [[label, index + 1]] : [];
    });
    return {
      name: name!,
      code: lines.map((line) => line.replace(LABEL, '')).join('\n'),
      labels: Object.fromEntries(labels),
    };
  });
}
