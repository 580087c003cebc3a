import type { JSX } from 'preact';
import type { Checked } from '#state/fields.ts';
import { languageQuery } from '#state/language.ts';
import { CopyButton } from '#components/controls/CopyButton.tsx';

/** Room for the line that links back to the stage. */
const BAR_HEIGHT = 60;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

interface Props {
  figure: HTMLElement;
  title: string;
  link: Checked<string>;
}

export function EmbedCode({ figure, title, link }: Props): JSX.Element {
  if ('problem' in link) return <p role="alert">{link.problem}</p>;
  const address = `${location.origin}${location.pathname}?embed=${figure.id}${languageQuery('&')}${link.value}`;
  const size = `width="100%" height="${figure.offsetHeight + BAR_HEIGHT}"`;
  const code = `<iframe src="${address.replaceAll('&', '&amp;')}" title="${escaped(title)}" ${size} style="border: 0" allow="fullscreen; clipboard-write"></iframe>`;
  return (
    <>
      <label>
        Paste this into a page, to show the figure as it is now.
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
