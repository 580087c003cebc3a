import type { JSX } from 'preact';
import { writeLink } from '#state/link.ts';
import { CopyButton } from '#components/controls/CopyButton.tsx';

/** Copies a link to something on this page, in the state that it has when the button is pressed. */
export function CopyLink({ id, state }: { id: string; state: () => object }): JSX.Element {
  return (
    <CopyButton
      what="link"
      text={() => location.origin + location.pathname + writeLink(id, state())}
    />
  );
}
