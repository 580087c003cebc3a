import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** With any, it takes several lines. */
  rows?: number;
  longest?: number;
  isCode?: boolean;
  about?: string;
  autocomplete?: 'name';
}

/** A field of a form, under its label. */
export function TextBox({
  label,
  value,
  onChange,
  rows,
  longest,
  isCode,
  about,
  autocomplete,
}: Props): JSX.Element {
  const id = useId();
  const shared = {
    id,
    value,
    maxLength: longest,
    autocomplete: autocomplete ?? 'off',
    'aria-describedby': about && `${id}-about`,
    ...(isCode && {
      class: 'is-code',
      spellcheck: false,
      autocapitalize: 'off' as const,
      autocorrect: 'off',
    }),
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="text-box">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {about && <small id={`${id}-about`}>{about}</small>}
    </div>
  );
}
