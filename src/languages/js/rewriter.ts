import type { AnyNode, Program } from 'acorn';
import type { Scope } from 'eslint-scope';
import type MagicString from 'magic-string';

import { ATOMS } from '#recording/ops.ts';
import type { FunctionInfo, Site } from '#recording/recording.ts';
import { Scopes } from './scopes.ts';
import { OutlineBuilder } from '#sandbox/quickjs/outline-builder.ts';
import { hooks, type HookName } from './guest-names.ts';

/** An owner is the function, or the top level, that a node runs in. */
export interface Owner {
  /** This is the variable that holds the function's frame, or null where no steps are recorded. */
  frame: string | null;
  info: FunctionInfo | null;
  /** This is true if the function's body has become a generator, for the guest's trampoline. */
  yields?: boolean;
  /** The function must declare these temporary variables, which its hooks use. */
  temporaries: string[];
}

/** This describes where a node is in the program. */
export interface NodeContext {
  owner: Owner;
  scope: Scope;
  /** These are the node's ancestors, from the program down to its parent. */
  parents: AnyNode[];
}

/** Holds one script while it is rewritten, and builds that script's outline and tables. */
export class Rewriter extends OutlineBuilder {
  readonly source: string;
  readonly text: MagicString;
  readonly scopes: Scopes;

  private readonly prefix: string;
  private temporaries = 0;

  /**
   * `prefix` keeps this script's temporary variables apart from those of other scripts in the same
   * run.
   */
  constructor(text: MagicString, program: Program, prefix: string) {
    super();
    this.source = text.original;
    this.text = text;
    this.scopes = new Scopes(program);
    this.prefix = prefix;
  }

  /** Puts text before and after a node. A later wrapping goes outside an earlier one. */
  wrap({ start, end }: { start: number; end: number }, opening: string, closing = ''): void {
    this.text.prependRight(start, opening).appendLeft(end, closing);
  }

  /** Passes a node's value through a hook, after the other arguments. */
  wrapInHook(node: AnyNode, hook: HookName, ...args: (string | number)[]): void {
    this.wrap(node, ` ${hooks(hook)}(${args.map((arg) => `${arg},`).join('')}(`, '))');
  }

  temporary({ temporaries }: Owner): string {
    temporaries.push(`__${this.prefix}${this.temporaries++}$`);
    return temporaries.at(-1)!;
  }

  /**
   * Saves a node's value in a temporary variable as it is evaluated, and returns that variable's
   * name.
   */
  saveInTemporary(node: AnyNode, owner: Owner): string {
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

  /**
   * Returns a call to a hook that takes a frame, a site, and a function that reads the variables
   * that exist at `position`.
   */
  step(
    hook: HookName,
    site: Site,
    position: number,
    { owner, scope, parents }: NodeContext,
  ): string {
    const cases = parents.filter(({ type }) => type === 'SwitchCase');
    const { names, keys } = this.scopes.visible(scope, position, cases);
    return `${hooks(hook)}(${owner.frame!},${this.site(site, keys)},()=>[${names.join()}])`;
  }
}

export function siteOf(node: AnyNode, to = node.end): Site {
  return { line: node.loc!.start.line, from: node.start, to };
}
