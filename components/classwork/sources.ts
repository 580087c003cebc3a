// Where marking gets an exercise's cases and a question's answers.
import type { Key } from '#classwork/marker.ts';
import { taskOfOwn } from '#classwork/own-task.ts';
import type { Piece } from '#classwork/pieces.ts';
import { withBase } from '#site/address.ts';
import { loaded } from '#state/edition.ts';
import { asCode } from '#components/code-player/values.ts';
import type { TaskSource } from '#components/exercise/load-task.ts';
import { formatGuess, LETTERS, type Guess } from '#components/question/judge.ts';
import { homeOf } from './BookFrame.tsx';

export const sourceOf = (piece: Piece): TaskSource =>
  piece.kind === 'exercise' && piece.own
    ? taskOfOwn(piece.own)
    : withBase(`/exercises/${piece.id}.json`);

const pages = new Map<string, Document>();

async function fetchPage(address: string): Promise<Document> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), 'text/html');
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
  if (!pages.has(page)) {
    const stage = await loaded(fetchPage(page));
    for (const other of stage.querySelectorAll('[data-only]:not([data-only~="js"])'))
      other.remove();
    pages.set(page, stage);
  }
  const card = pages.get(page)!.getElementById(id)!;
  const choices = Array.from(
    card.querySelectorAll('.choice > :last-child'),
    (choice) => `“${choice.textContent}”`,
  );
  return {
    right: JSON.parse(card.dataset.right!) as unknown[],
    say: choices.length > 0 ? choiceAmong(choices) : (guess) => formatGuess(guess as Guess),
  };
}
