import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button.tsx';

/** It asks for a second press, since what it deletes cannot be brought back. */
export function DeleteButton({ onDelete }: { onDelete: () => void }): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  return (
    <span onFocusOut={() => setArmed(false)}>
      <Button
        look={isArmed ? 'plain' : 'quiet'}
        onClick={isArmed ? onDelete : () => setArmed(true)}
      >
        {isArmed ? 'Delete for good' : 'Delete'}
      </Button>
    </span>
  );
}
