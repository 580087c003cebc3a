/** Throws unless `value` is a whole number from `min` to `max`. */
export function requireWhole(name: string, value: number, min: number, max = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const allowed = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  const given = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new RangeError(`${name} must be a whole number ${allowed}, but it is ${given}`);
}

/** Throws unless `value` is a number from `min` to `max`. */
export function requireBetween(name: string, value: number, min: number, max: number): void {
  if (typeof value === 'number' && value >= min && value <= max) return;
  const given = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new RangeError(`${name} must be a number from ${min} to ${max}, but it is ${given}`);
}

/** Throws unless `value` is one of those allowed. */
export function requireOneOf(name: string, value: unknown, allowed: readonly unknown[]): void {
  if (allowed.includes(value)) return;
  const list = allowed.map((option) => JSON.stringify(option)).join(', ');
  throw new RangeError(`${name} must be one of ${list}, but it is ${JSON.stringify(value)}`);
}
