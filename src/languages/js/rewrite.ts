import type { AnyNode, Program } from 'acorn';
import type { Scope } from 'eslint-scope';
import type MagicString from 'magic-string';

import { ATOMS } from '#recording/ops.ts';
import type { FunctionInfo, Site } from '#recording/recording.ts';
import { Scopes } from './scopes.ts';
import { Outliner } from '#sandbox/quickjs/outliner.ts';
import { hooks, type HookName } from './guest-names.ts';

/** The function, or the top level, that a node runs in. */
export interface Owner {
  /** The name of its frame in the code, or null where no steps are recorded. */
  frame: string | null;
  info: FunctionInfo | null;
  /** Whether its body has become a generator, for the guest's trampoline. */
  yields?: boolean;
  /** The names that it must declare, for its writes to use. */
  temporaries: string[];
}

/** Where a node stands. */
export interface Place {
  owner: Owner;
  scope: Scope;
  /** From the program down to its parent. */
  parents: AnyNode[];
}

/** One script as it is rewritten, and the tables that are made for it. */
export class Rewrite extends Outliner {
  readonly source: string;
  readonly text: MagicString;
  readonly scopes: Scopes;

  private readonly prefix: string;
  private temporaries = 0;

  /** `prefix` keeps its names apart from those of other scripts in the same run. */
  constructor(text: MagicString, program: Program, prefix: string) {
    super();
    this.source = text.original;
    this.text = text;
    this.scopes = new Scopes(program);
    this.prefix = prefix;
  }

  /** What is wrapped later goes outside what was wrapped before. */
  wrap({ start, end }: { start: number; end: number }, opening: string, closing = ''): void {
    this.text.prependRight(start, opening).appendLeft(end, closing);
  }

  /** Passes a node's value through a hook, after the other arguments. */
  through(node: AnyNode, hook: HookName, ...args: (string | number)[]): void {
    this.wrap(node, ` ${hooks(hook)}(${args.map((arg) => `${arg},`).join('')}(`, '))');
  }

  temporary({ temporaries }: Owner): string {
    temporaries.push(`__${this.prefix}${this.temporaries++}$`);
    return temporaries.at(-1)!;
  }

  /** Keeps a node's value as it is evaluated, and gives the name that it is kept under. */
  keep(node: AnyNode, owner: Owner): string {
    const name = this.temporary(owner);
    this.wrap(node, `(${name}=(`, '))');
    return name;
  }

  override site(site: Site, variables: string[] = []): number {
    return super.site(
      site,
      variables.map((name) => ATOMS.name + name),
    );
  }

  /** A call to a hook that takes a frame, a site, and a way to read the variables that exist at `position`. */
  step(hook: HookName, site: Site, position: number, { owner, scope, parents }: Place): string {
    const cases = parents.filter(({ type }) => type === 'SwitchCase');
    const variables = this.scopes.visible(scope, position, cases);
    return `${hooks(hook)}(${owner.frame!},${this.site(site, variables)},()=>[${variables.join()}])`;
  }
}

export function siteOf(node: AnyNode, to = node.end): Site {
  return { line: node.loc!.start.line, from: node.start, to };
}
