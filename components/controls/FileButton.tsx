import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface Props {
  children: ComponentChildren;
  /** With `onFiles`, several can be picked. */
  onFile?: (file: File) => void;
  onFiles?: (files: File[]) => void;
}

export function FileButton({ children, onFile, onFiles }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current!.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        multiple={onFiles !== undefined}
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files[0]) onFile?.(files[0]);
          if (files[0]) onFiles?.(files);
          // So that the same file, once fixed, can be picked again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
