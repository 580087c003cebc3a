// Reads the types of a call's inputs from the signatures in some Java.
import type { Inputs } from '#recording/recording.ts';
import { isRecord } from '#grader/values.ts';
import { blanked, splitAtCommas, type Head } from '../dialect.ts';

export const INERT = /\/\/.*|\/\*[^]*?\*\/|(["'])(?:\\.|(?!\1)[^\\\n])*\1/g;

/** A method, a constructor or a record. */
const HEAD =
  /(?<![\w.])(?:(\w+(?:<[^(){};=]*>)?(?: *\[\])*)\s+)?(\w+)\s*\(([^()]*)\)\s*(?:throws [\w\s,.]+)?\{/g;

export function headsIn(code: string): Head[] {
  return Array.from(blanked(code, INERT).matchAll(HEAD))
    .filter(([, type, name]) => type !== 'new' && !/^(if|for|while|switch|catch)$/.test(name!))
    .map(([, type = '', name, all]) => {
      const parameters = splitAtCommas(all!);
      const text = `${type} ${name!}(${parameters.join(', ')})`.trim();
      return { name: name!, parameters, text };
    });
}

/** Both `final int[] row` and `int row[]` give `int[]`. */
function typeIn(parameter: string): string {
  const [, before = '', after = ''] = /^(?:final )?(.*?)\w+([ [\]]*)$/.exec(parameter) ?? [];
  return (before + after).replace('...', '[]').replace(/java\.util\.|\? extends | /g, '');
}

/** What an array or a list of this type holds. */
export function itemType(type: string): string | undefined {
  return (/^(.+)\[\]$/.exec(type) ?? /^(?:List|ArrayList|LinkedList)<(.+)>$/.exec(type))?.[1];
}

const SIMPLE_TYPES: [RegExp, (value: unknown) => boolean][] = [
  [/^(int|long|Integer|Long)$/, Number.isInteger],
  [/^(double|Double)$/, Number.isFinite],
  [/^(boolean|Boolean)$/, (value) => typeof value === 'boolean'],
  [/^(char|Character)$/, (value) => typeof value === 'string' && value.length === 1],
  [/^String$/, (value) => typeof value === 'string'],
  [/^Object$/, () => true],
];

function canHold(type: string, value: unknown): boolean {
  const item = itemType(type);
  if (item) return Array.isArray(value) && value.every((part) => canHold(item, part));
  if (value === null) return /^[A-Z]/.test(type);
  const test = SIMPLE_TYPES.find(([name]) => name.test(type))?.[1];
  // A name of one letter is a type parameter.
  return test ? test(value) : isRecord(value) && /^[A-Z]\w/.test(type);
}

export function typesOf(code: string, call: string, inputs: Inputs[]): Record<string, string> {
  const heads = headsIn(code);
  const types = {} as Record<string, string>;
  for (const [, name, all] of call.matchAll(/(\w+)\(([^()]*)\)/g)) {
    const passed = splitAtCommas(all!);
    const fitting = heads
      .filter((head) => head.name === name && head.parameters.length === passed.length)
      .map(({ parameters }) =>
        passed.flatMap((input, at): [string, string][] => {
          const type = typeIn(parameters[at]!).replace('<?>', '<Object>');
          const fits = inputs.every((values) => input in values && canHold(type, values[input]));
          return fits ? [[input, type]] : [];
        }),
      );
    // Of several overloads, it is the one that can take the most.
    Object.assign(types, Object.fromEntries(fitting.sort((a, b) => b.length - a.length)[0] ?? []));
  }
  return types;
}
