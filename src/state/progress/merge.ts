import { mergeDrafts } from './drafts.ts';
import { kindOf, type Entry, type Kind, type Name } from './entries.ts';

type Answer = Entry<'answer'>;

function mergeAnswers(here: Answer, incoming: Answer): Answer {
  if (here.solved) return here;
  const theirs = incoming.guesses.map(String);
  const ours = here.guesses.filter((guess) => !theirs.includes(String(guess)));
  const at = Math.max(here.at, incoming.at);
  return { ...here, ...incoming, at, guesses: [...ours, ...incoming.guesses] };
}

const MERGES: { [Of in Kind]: (here: Entry<Of>, incoming: Entry<Of>) => Entry<Of> } = {
  draft: mergeDrafts,
  pass: (here, incoming) => ({ ...incoming, ...here }),
  answer: mergeAnswers,
  effort: (here, incoming) => ({
    ...incoming,
    ...here,
    at: Math.max(here.at, incoming.at),
    checks: Math.max(here.checks, incoming.checks),
    hints: Math.max(here.hints, incoming.hints),
  }),
  assignment: (here, incoming) => ({ ...incoming, ...here }),
};

/** Joins two records of the same work. No draft of either is dropped, and nothing done is undone. */
export function merge<Of extends Kind>(
  name: Name<Of>,
  here: Entry<Of> | null,
  incoming: Entry<Of>,
): Entry<Of> {
  return here ? MERGES[kindOf(name) as Of](here, incoming) : incoming;
}
