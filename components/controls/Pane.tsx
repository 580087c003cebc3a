import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title: ComponentChildren;
  /** Shown at the right of the title. */
  aside?: ComponentChildren;
  name?: string;
  children: ComponentChildren;
}

export function Pane({ title, aside, name, children }: Props): JSX.Element {
  return (
    <div class="pane" data-pane={name}>
      <div class="pane-head">
        <span class="label">{title}</span>
        <span>{aside}</span>
      </div>
      <div class="pane-body">{children}</div>
    </div>
  );
}
