import { useState } from 'preact/hooks';

/** A value that the caller keeps if it gives `onChange`. Otherwise it is kept here, from `value` on. */
export function useKept<Value>(
  value: Value,
  onChange: ((value: Value) => void) | undefined,
): [value: Value, change: (value: Value) => void] {
  const own = useState(value);
  return onChange ? [value, onChange] : own;
}
