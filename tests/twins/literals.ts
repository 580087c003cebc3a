// A case's arguments, written as source in Python or Java.
import { nameIn } from '#languages/registry.ts';

/** An argument that each language has its own words for. */
export const written = (js, python, java) => ({ js, python, java });

export function literal(value, language) {
  if (value?.js) return value[language];
  const python = language === 'python';
  const each = (items) => items.map((item) => literal(item, language)).join(', ');
  if (value === null) return python ? 'None' : 'null';
  if (typeof value === 'boolean' && python) return value ? 'True' : 'False';
  if (typeof value !== 'object') return String(value);
  if (!Array.isArray(value))
    return `${python ? '' : 'new '}${classOf(value)}(${each(Object.values(value))})`;
  if (isGrid(value) && !python) {
    const type = typeof value[0][0] === 'number' ? 'int' : 'boolean';
    return `new ${type}[][] {${value.map((row) => `{${each(row)}}`).join(', ')}}`;
  }
  return python ? `[${each(value)}]` : `new ArrayList<>(List.of(${each(value)}))`;
}

export const isGrid = (value) => ['number', 'boolean'].includes(typeof value?.[0]?.[0]);

function classOf(value) {
  if ('hurst' in value) return 'Texture';
  if ('trail' in value) return 'Game';
  return 'down' in value ? 'Enemy' : 'Cell';
}

/** The same arguments for the engine, which may change them. */
export function forEngine(value) {
  if (value?.js) return value.js();
  return Array.isArray(value) ? value.map(forEngine) : value;
}

/** The call that a case makes. Its first argument is `watched`, if that is a grid. */
export function callOf({ name, args, watches, wrap }, language) {
  const texts = args.map((arg, at) => (watches && at === 0 ? 'watched' : literal(arg, language)));
  const call = `${nameIn(language, name)}(${texts.join(', ')})`;
  return wrap?.[language]?.(call) ?? call;
}
