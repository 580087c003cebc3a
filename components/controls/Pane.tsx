import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';

export interface PaneExtras {
  style: Record<string, string>;
  /** Buttons, at the end of the pane's heading. */
  tools: ComponentChildren;
}

/** What a player whose panes can be arranged adds to the pane of each name. */
export const ExtrasOfPane = createContext<((name: string) => PaneExtras) | undefined>(undefined);

interface Props {
  title: ComponentChildren;
  /** Shown at the right of the title. */
  aside?: ComponentChildren;
  name?: string;
  children: ComponentChildren;
}

export function Pane({ title, aside, name, children }: Props): JSX.Element {
  const extrasOf = useContext(ExtrasOfPane);
  const extras = name === undefined ? undefined : extrasOf?.(name);
  return (
    <div class="pane" data-pane={name} style={extras?.style}>
      <div class="pane-head">
        <span class="label">{title}</span>
        <span>{aside}</span>
        {extras?.tools}
      </div>
      <div class="pane-body">{children}</div>
    </div>
  );
}
