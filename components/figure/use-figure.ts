import { useCallback, useEffect, useState } from 'preact/hooks';
import { check, type Checked, type Schema } from '#state/fields.ts';
import { closeLink, linkedFigure, readLink, writeLink } from '#state/link.ts';

export interface FigureHandle<State> {
  state: State;
  update: (change: Partial<State>) => void;
  /** Refuses the link that was opened, for a fault that shows only once the figure has run. */
  refuseLink: (problem: string) => void;
}

interface Shown<State> {
  state: State;
  notice: string | null;
  /**
   * Increases when the whole state is replaced. It is the view's key, so the view is then mounted
   * again.
   */
  generation: number;
}

interface FigureState<State> extends FigureHandle<State>, Shown<State> {
  reset: () => void;
  /** False until the figure has been hydrated. It is shown as the `data-awake` attribute. */
  hydrated: boolean;
}

/**
 * Fields that a link lacks keep their defaults, so an old link still opens after a setting is
 * added.
 */
export function stateFromLink<State>(
  link: string,
  initial: State,
  schema: Schema<State>,
): Checked<State> {
  const contents = readLink(link);
  return 'problem' in contents ? contents : check(schema, { ...initial, ...contents.state });
}

/** The URL fragment that links to this state, or the reason that such a link would not open. */
export function linkTo<State extends object>(
  id: string,
  state: State,
  schema: Schema<State>,
): Checked<string> {
  const link = writeLink(id, state);
  const opened = stateFromLink(link, state, schema);
  return 'problem' in opened
    ? { problem: `No link was made, because it would not open: ${opened.problem}.` }
    : { value: link };
}

/** A figure's state. It starts as the default, and a link or the reader can then change it. */
export function useFigure<State>(
  id: string,
  initial: State,
  schema: Schema<State>,
): FigureState<State> {
  const [shown, setShown] = useState<Shown<State>>({ state: initial, notice: null, generation: 0 });
  const [hydrated, setHydrated] = useState(false);

  function replace(state: State, notice: string | null): void {
    setShown(({ generation }) => ({ state, notice, generation: generation + 1 }));
  }

  function refuseLink(problem: string): void {
    replace(initial, `This link could not be opened: ${problem}. Here is the figure’s default.`);
  }

  useEffect(() => {
    function openLink(): void {
      if (linkedFigure(location.hash) !== id) return;
      const linked = stateFromLink(location.hash, initial, schema);
      if ('problem' in linked) refuseLink(linked.problem);
      else replace(linked.value, null);
    }
    openLink();
    setHydrated(true);
    addEventListener('hashchange', openLink);
    return () => removeEventListener('hashchange', openLink);
  }, [id]);

  const update = useCallback((change: Partial<State>) => {
    setShown((old) => ({ ...old, state: { ...old.state, ...change } }));
  }, []);

  function reset(): void {
    closeLink(id);
    replace(initial, null);
  }

  return { ...shown, hydrated, update, refuseLink, reset };
}
