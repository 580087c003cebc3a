import type { JSX } from 'preact';
import type { Checked } from '#state/fields.ts';
import { languageQuery } from '#state/language.ts';
import { CopyButton } from '#components/controls/CopyButton.tsx';
import { Popover } from '#components/controls/Popover.tsx';

/** Room for the line that links back to the stage. */
const BAR_HEIGHT = 60;

/**
 * Extra height in pixels, for a host page that does not resize the iframe when a hand-in form, a
 * verdict or a player appears.
 */
const EXTRA_HEIGHT = { figure: 0, question: 140, exercise: 400, assignment: 500 };

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

interface Props {
  id: string;
  what: 'figure' | 'exercise' | 'question' | 'assignment';
  title: string;
  /** Gives the URL fragment that holds the embedded item's state, if the item has any state. */
  link?: () => Checked<string>;
}

export function EmbedButton(props: Props): JSX.Element {
  return (
    <span class="embed-button">
      <Popover look="quiet" icon="embed" label="Embed">
        {() => <EmbedCode {...props} />}
      </Popover>
    </span>
  );
}

function EmbedCode({ id, what, title, ...props }: Props): JSX.Element {
  const link = props.link?.() ?? { value: '' };
  if ('problem' in link) return <p role="alert">{link.problem}</p>;
  const language = what === 'assignment' ? '' : languageQuery('&');
  const address = `${location.origin}${location.pathname}?embed=${id}${language}${link.value}`;
  const height = document.getElementById(id)!.offsetHeight + BAR_HEIGHT + EXTRA_HEIGHT[what];
  const size = `width="100%" height="${height}"`;
  const code = `<iframe src="${address.replaceAll('&', '&amp;')}" title="${escaped(title)}" ${size} style="border: 0" allow="fullscreen; clipboard-write"></iframe>`;
  return (
    <>
      <label>
        {what === 'figure'
          ? 'Paste this into a page, to show the figure as it is now.'
          : `Paste this into a course page, to set the ${what} there. It holds none of your own work.`}
        <textarea
          readOnly
          rows={5}
          value={code}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <CopyButton what="code" text={() => ({ value: code })} />
    </>
  );
}
