import { dedent, type Quoted } from './quoted.ts';

/**
 * Every method and constructor in a file, as `Class.method`. It relies on the layout of a first
 * course: one class a file, members indented by four spaces, and each closing brace under its start.
 */
export function quoteJava(source: string): Quoted[] {
  const className = /^(?:\w+ )*class (\w+)/m.exec(source)?.[1] ?? '';
  const members = source.matchAll(/^ {4}(?:[\w<>[\]]+ )+(\w+)\([^;{]*\{\n[\s\S]*?^ {4}\}/gm);
  return Array.from(members, ([code, name]) => ({
    name: `${className}.${name === className ? 'constructor' : name!}`,
    code: dedent(code),
    labels: {},
  }));
}
