import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';

interface Props {
  /** It is drawn again when one of these changes. */
  until: unknown[];
  children: () => ComponentChildren;
}

/** Keeps what it drew, so that a figure which changes in every frame can pass it by. */
export function Memo({ until, children }: Props): ComponentChildren {
  return useMemo(children, until);
}
