import { ATOM, ATOMS, GLOBALS, KINDS, LINE, NEW, PRINT, tagged } from '#recording/ops.ts';

export const runner = {
  async run({ code }, onPart) {
    const lines = code.split('\n');
    const atoms = ['', ...lines.map((line) => line.replace('say ', ''))];
    onPart({
      outline: {
        sites: lines.map((_, at) => ({ line: at + 1, from: 0, to: 0 })),
        functions: [{ name: null, line: 0, parameters: [], indexes: [] }],
      },
      ops: [
        ...[NEW, GLOBALS, KINDS.indexOf('variables'), tagged(ATOM, 0)],
        ...lines.flatMap((_, at) => [LINE, at, 0, 0, PRINT, tagged(ATOM, at + 1), 0, 0]),
      ],
      atoms: atoms.map((text) => ATOMS.string + text),
      steps: lines.length,
      full: false,
    });
    return { kind: 'returned', text: `${lines.length} lines` };
  },
};
