import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Replay } from '#recording/replay.ts';

/** Writes a run's outcome on the figure round `within`. Scripts on a course's pages read it there. */
export function useOutcome(within: RefObject<Element>, replay: Replay | null): void {
  useLayoutEffect(() => {
    const figure = within.current!.closest('figure')!;
    const { ending, steps } = replay?.recording ?? {};
    const attributes = {
      'data-outcome': ending?.kind === 'stopped' ? 'limit' : ending?.kind,
      'data-steps': steps?.toString(),
      'data-result': ending?.kind === 'returned' ? ending.text : undefined,
    };
    for (const [name, value] of Object.entries(attributes))
      if (value !== undefined) figure.setAttribute(name, value);
    return () => Object.keys(attributes).forEach((name) => figure.removeAttribute(name));
  }, [replay]);
}
