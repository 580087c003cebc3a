// Where marking gets an exercise's cases and a question's answers.
import type { Key } from '#classwork/marker.ts';
import type { Piece } from '#classwork/pieces.ts';
import { BOOK_LANGUAGE } from '#languages/registry.ts';
import { withBase } from '#site/address.ts';
import { fetchFile } from '#state/fetch-file.ts';
import { asCode } from '#components/code-player/values.ts';
import type { TaskSource } from '#components/exercise/load-task.ts';
import { formatGuess, LETTERS, type Guess } from '#components/question/judge.ts';
import { homeOf } from './BookFrame.tsx';

export const sourceOf = (piece: Piece): TaskSource =>
  piece.kind === 'exercise' && piece.own ? piece.own : withBase(`/exercises/${piece.id}.json`);

/** A stage, as a reader of the book's own language sees it. */
async function readStage(response: Response): Promise<Document> {
  const stage = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const other of stage.querySelectorAll(`[data-only]:not([data-only~="${BOOK_LANGUAGE}"])`))
    other.remove();
  return stage;
}

const choiceAmong =
  (choices: string[]) =>
  (guess: unknown): string =>
    typeof guess === 'number' && guess in choices
      ? `${LETTERS[guess]!}, ${choices[guess]!}`
      : 'something that is not a choice';

/** A question's answer comes from running its figure, so it is read from the stage as that was built. */
export async function keyTo(piece: Piece): Promise<Key> {
  if (piece.kind === 'question' && piece.own)
    return { right: [piece.own.right], say: choiceAmong(piece.own.choices.map(asCode)) };
  const { page, id } = homeOf(piece);
  const card = (await fetchFile(page, readStage)).getElementById(id)!;
  const choices = Array.from(
    card.querySelectorAll('.choice > :last-child'),
    (choice) => `“${choice.textContent}”`,
  );
  return {
    right: JSON.parse(card.dataset.right!) as unknown[],
    say: choices.length > 0 ? choiceAmong(choices) : (guess) => formatGuess(guess as Guess),
  };
}
