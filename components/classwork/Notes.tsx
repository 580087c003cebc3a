import type { JSX } from 'preact';
import type { Note } from '#classwork/class-list.ts';
import { count } from '#components/controls/words.ts';

/** More than this many begin folded. */
const FEW_NOTES = 8;

export function Notes({ notes }: { notes: Note[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <details class="notice file-notes" open={notes.length <= FEW_NOTES}>
      <summary>{count(notes.length, 'thing')} to know about these files</summary>
      <ul>
        {notes.map(({ file, text }) => (
          <li>
            <b>{file}</b> {text}.
          </li>
        ))}
      </ul>
    </details>
  );
}
