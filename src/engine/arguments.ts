/** A value as a message shows it, cut short if it is long. */
function shown(value: unknown): string {
  const plain = (_: string, part: unknown): unknown =>
    typeof part === 'bigint' ? `${part}` : part;
  // JSON would write NaN as null, and has nothing for undefined or a function.
  const text =
    typeof value === 'number'
      ? String(value)
      : ((JSON.stringify(value, plain) as string | undefined) ?? typeof value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Throws unless `holds`, with a message that names the argument, its value and what is allowed. */
export function requireThat(
  holds: boolean,
  name: string,
  value: unknown,
  allowed: string,
  Failure = RangeError,
): void {
  if (!holds) throw new Failure(`${name} must be ${allowed}, but it is ${shown(value)}`);
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function requireWhole(name: string, value: number, min: number, max = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const allowed = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  requireThat(false, name, value, `a whole number ${allowed}`);
}

/** Throws unless `value` is a number from `min` to `max`. */
export function requireBetween(name: string, value: number, min: number, max: number): void {
  const holds = typeof value === 'number' && value >= min && value <= max;
  requireThat(holds, name, value, `a number from ${min} to ${max}`);
}

/** Throws unless `value` is one of those allowed. */
export function requireOneOf(name: string, value: unknown, allowed: readonly unknown[]): void {
  if (!allowed.includes(value))
    requireThat(false, name, value, `one of ${allowed.map(shown).join(', ')}`);
}

export function requireKind(
  name: string,
  value: unknown,
  kind: 'object' | 'string' | 'function',
): void {
  const allowed = kind === 'object' ? 'an object' : `a ${kind}`;
  requireThat(typeof value === kind && value !== null, name, value, allowed, TypeError);
}

export function requireArray<Item>(
  name: string,
  list: readonly Item[],
  requireItem?: (name: string, item: Item) => void,
): void {
  requireThat(Array.isArray(list), name, list, 'an array', TypeError);
  list.forEach((item, index) => requireItem?.(`${name}[${index}]`, item));
}
