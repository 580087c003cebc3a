export interface Quoted {
  name: string;
  code: string;
  /** For each recording label, the line that it lights, counted from 1. */
  labels: Record<string, number>;
}

export function dedent(code: string): string {
  const indent = /^ */.exec(code)![0];
  return code.replace(new RegExp(`^${indent}`, 'gm'), '');
}
