import type { JSX } from 'preact';
import type { Checked, Schema } from '#state/fields.ts';
import { languageQuery } from '#state/language.ts';
import { CopyButton } from '#components/controls/CopyButton.tsx';
import { linkTo } from './use-figure.ts';

interface Props<State> {
  id: string;
  state: () => State;
  /** The schema that the link's state is checked against when the link is opened. */
  schema: Schema<State>;
  /**
   * Set if the state names its own language, so that the link need not set the page's language
   * switch.
   */
  ownLanguage?: boolean;
}

/** Copies a link to something on this page, in the state that it has when the button is pressed. */
export function CopyLink<State extends object>(props: Props<State>): JSX.Element {
  const { id, state, schema, ownLanguage } = props;
  function address(): Checked<string> {
    const link = linkTo(id, state(), schema);
    const query = ownLanguage ? '' : languageQuery('?');
    return 'problem' in link
      ? link
      : { value: location.origin + location.pathname + query + link.value };
  }
  return <CopyButton what="link" text={address} />;
}
