import type { ComponentChildren, JSX } from 'preact';
import { Button } from '#components/controls/Button.tsx';

interface Props {
  /** Says whose work it is. */
  children: ComponentChildren;
  /** Left out where a course page says who the student is. */
  onNewReader: (() => void) | undefined;
  onCorrect: () => void;
}

/** Asks what is meant by another name on someone's work. */
export function NameClash({ children, onNewReader, onCorrect }: Props): JSX.Element {
  return (
    <p class="notice" role="alert">
      {children}{' '}
      {onNewReader && (
        <Button look="primary" onClick={onNewReader}>
          I am someone else: start afresh
        </Button>
      )}{' '}
      <Button onClick={onCorrect}>It is my work: correct the name</Button>
    </p>
  );
}
