import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  label: string;
  icon?: IconName;
  look?: 'plain' | 'quiet';
  /** It is drawn only while it is open. */
  children: (close: () => void) => ComponentChildren;
}

/** A button, and the small panel that it opens. */
export function Popover({ label, icon, look = 'plain', children }: Props): JSX.Element {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  // Preact would listen for "BeforeToggle" in a browser whose popovers are polyfilled.
  useLayoutEffect(() => {
    panel.current!.addEventListener('beforetoggle', ({ newState }) => setOpen(newState === 'open'));
  }, []);
  return (
    <>
      <button type="button" class={`button ${look}`} popovertarget={id}>
        {icon && <Icon name={icon} />}
        <span>{label}</span>
      </button>
      <div id={id} ref={panel} class="panel" popover="auto">
        {open && children(() => panel.current!.hidePopover())}
      </div>
    </>
  );
}
