import { latestFirst, mergeDrafts } from './drafts.ts';
import { kindOf, type Entry, type Kind, type Name } from './entries.ts';

type Answer = Entry<'answer'>;
type Pass = Entry<'pass'>;

const isEarned = ({ solved, shown }: Answer): boolean => solved && !shown;

const joined = <Try>(first: Try[], second: Try[]): Try[] => [
  ...first,
  ...second.filter((later) => !first.some((earlier) => String(earlier) === String(later))),
];

/** The tries stay in the order in which they were made, and a right answer is never dropped. */
function mergeAnswers(here: Answer, incoming: Answer): Answer {
  const first = incoming.at < here.at ? incoming : here;
  const second = first === here ? incoming : here;
  // Tries from before the work was set, or at a drill with other numbers, are not tries at this.
  if (second.before && !first.before) return second;
  if (isEarned(first) || (first.solved && !isEarned(second))) return first;
  if (first.seed !== second.seed) return second;
  const { typed } = second;
  return {
    ...second,
    guesses: joined(first.guesses, second.guesses),
    ...(Array.isArray(first.typed) &&
      Array.isArray(typed) && { typed: joined(first.typed, typed) }),
  };
}

/** The later code is the pass. Any other code that passed is its history. */
function mergePasses(here: Pass, incoming: Pass): Pass {
  const withCode = [here, incoming].filter(({ code }) => code !== undefined);
  const [later = here, earlier] = withCode.sort((a, b) => b.at - a.at);
  const history = latestFirst([
    ...(earlier && earlier.code !== later.code ? [{ at: earlier.at, code: earlier.code! }] : []),
    ...(here.history ?? []),
    ...(incoming.history ?? []),
  ]);
  return { ...incoming, ...here, ...later, ...(history.length > 0 && { history }) };
}

const MERGES: { [Of in Kind]: (here: Entry<Of>, incoming: Entry<Of>) => Entry<Of> } = {
  draft: mergeDrafts,
  pass: mergePasses,
  answer: mergeAnswers,
  effort: (here, incoming) => ({
    ...incoming,
    ...here,
    at: Math.max(here.at, incoming.at),
    checks: Math.max(here.checks, incoming.checks),
    hints: Math.max(here.hints, incoming.hints),
  }),
  // The seed is the one that was drawn when the assignment was first opened.
  assignment: (here, incoming) => {
    const { at, seed } = incoming.at < here.at ? incoming : here;
    return { ...incoming, ...here, at, seed };
  },
};

/** Joins two records of the same work. No code of either is dropped, and nothing done is undone. */
export function merge<Of extends Kind>(
  name: Name<Of>,
  here: Entry<Of> | null,
  incoming: Entry<Of>,
): Entry<Of> {
  return here ? MERGES[kindOf(name) as Of](here, incoming) : incoming;
}
