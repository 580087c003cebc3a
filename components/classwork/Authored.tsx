import type { JSX } from 'preact';

/** Words from a link. They stay text, but for `backticks`, and are never taken for the book's. */
export function Authored({ text }: { text: string }): JSX.Element {
  const parts = text
    .trim()
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 ? <code>{part}</code> : part));
  return (
    <div class="authored">
      {text.trim() !== '' && <p>{parts}</p>}
      <small>Written by whoever made this link, and not by the book.</small>
    </div>
  );
}
