// Cuts the book's listings into the declarations that its pages quote. This runs at build time only.
import type { SyntaxNode } from '@lezer/common';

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

/** What a language's `listings.ts` gives, if the book has listings in that language. */
export interface Listings {
  quote: (source: string) => Quoted[];
  /** The name, in a translation, of one of the engine's declarations. */
  nameFor: (name: string) => string;
  /** Set if each file is a class that only holds its functions, and so is no part of their names. */
  hasClassPerFile?: boolean;
}

/** A translation records nothing, so a comment such as `# :recurse :rest` labels its lines. */
export const LABELS = / +(?:#|\/\/)((?: :\S+)+)$/;

/** The node that holds a declaration's name, or the name itself. Null for anything else. */
type NameOf = (node: SyntaxNode) => SyntaxNode | string | null | undefined;

export function quoteLabelled(source: string, top: SyntaxNode, nameOf: NameOf): Quoted[] {
  const quoted: Quoted[] = [];
  function visit(node: SyntaxNode, prefix: string): void {
    const named = nameOf(node);
    const own = typeof named === 'string' ? named : named && source.slice(named.from, named.to);
    const whole = node.parent?.name === 'DecoratedStatement' ? node.parent : node;
    if (own) quoted.push({ name: prefix + own, ...unlabel(dedent(linesOf(whole, source))) });
    for (let child = node.firstChild; child; child = child.nextSibling)
      visit(child, own ? `${prefix}${own}.` : prefix);
  }
  visit(top, '');
  return quoted;
}

/** Whole lines, so that a comment at the end of the last one comes too. */
function linesOf({ from, to }: SyntaxNode, source: string): string {
  const start = source.lastIndexOf('\n', from) + 1;
  const end = source.slice(0, to).trimEnd().length;
  return source.slice(start, end) + /.*/.exec(source.slice(end))![0];
}

function unlabel(code: string): Omit<Quoted, 'name'> {
  const lines = code.split('\n');
  const labels = lines.flatMap((line, index) =>
    (LABELS.exec(line)?.[1]?.split(' :').slice(1) ?? []).map(
      (label) => [label, index + 1] as const,
    ),
  );
  return {
    code: lines.map((line) => line.replace(LABELS, '')).join('\n'),
    labels: Object.fromEntries(labels),
  };
}
