import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { LIMITS } from '#sandbox/limits.ts';
import { field } from '#state/fields.ts';
import type { Name } from '#state/progress/entries.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { useFigure } from '#components/figure/use-figure.ts';

export const LINKED = v.object({
  code: field<string | null>(
    `text of at most ${LIMITS.codeCharacters} characters`,
    (input) => typeof input === 'string' && input.length <= LIMITS.codeCharacters,
  ),
});

export interface Draft {
  code: string;
  edit: (code: string) => void;
  reset: () => void;
  /** Swaps the code for what it last displaced. Null if there is no such thing. */
  undo: (() => void) | null;
  /** Whether the code is a link's, which is not saved until it is edited. */
  linked: boolean;
  linkProblem: string | null;
}

export function useDraft(id: string, starter: string, progress: ProgressStore | null): Draft {
  const name: Name<'draft'> = `draft:${id}`;
  const link = useFigure(id, { code: null }, LINKED);
  const saved = progress?.read(name);
  const linked = link.state.code !== null;
  const code = link.state.code ?? saved?.code ?? starter;
  // Keystrokes can come faster than drawings, so what this tab last saw is tracked apart.
  const [seen] = useState({ code });
  useEffect(() => void (seen.code = code), [code]);

  function save(next: string, displacing: boolean): void {
    const stored = progress?.read(name);
    const displaced =
      (displacing || stored?.code !== seen.code) &&
      stored?.code !== starter &&
      stored?.code !== next;
    const earlier = (displaced ? stored?.code : undefined) ?? stored?.earlier;
    seen.code = next;
    progress?.write(name, {
      at: Date.now(),
      code: next,
      ...(earlier !== undefined && earlier !== next && { earlier }),
    });
    if (linked) link.reset();
  }

  const earlier = saved?.earlier;
  return {
    code,
    edit: (next) => save(next, false),
    reset: () => save(starter, true),
    undo: linked ? link.reset : earlier === undefined ? null : () => save(earlier, true),
    linked,
    linkProblem: link.notice,
  };
}
