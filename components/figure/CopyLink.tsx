import type { JSX } from 'preact';
import type { Checked, Schema } from '#state/fields.ts';
import { languageQuery } from '#state/language.ts';
import { CopyButton } from '#components/controls/CopyButton.tsx';
import { linkTo } from './use-figure.ts';

interface Props<State> {
  id: string;
  state: () => State;
  /** What the link must pass when it is opened. */
  schema: Schema<State>;
}

/** Copies a link to something on this page, in the state that it has when the button is pressed. */
export function CopyLink<State extends object>({ id, state, schema }: Props<State>): JSX.Element {
  function address(): Checked<string> {
    const link = linkTo(id, state(), schema);
    return 'problem' in link
      ? link
      : { value: location.origin + location.pathname + languageQuery('?') + link.value };
  }
  return <CopyButton what="link" text={address} />;
}
