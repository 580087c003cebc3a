import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  children: ComponentChildren;
  onClick: () => void;
  icon?: IconName;
  look?: 'plain' | 'primary' | 'quiet';

  disabled?: boolean;
  pressed?: boolean;
  shortcut?: string;
}

export function Button(props: Props): JSX.Element {
  const { children, onClick, icon, look = 'plain', disabled, pressed, shortcut } = props;
  // `aria-disabled` keeps the focus here when a press makes the button useless, as at a last step.
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={() => {
        if (!disabled) onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}
