// The assignment that an instructor is putting together. It lasts as long as the tab.
import { useEffect, useState } from 'preact/hooks';
import { ASSIGNMENT, BLANK, type Assignment } from '#classwork/assignment.ts';
import { keyOf } from '#classwork/plan.ts';
import { listOf, text } from '#state/fields.ts';
import { newId } from '#state/progress/records.ts';
import { noteSetHere } from '#state/progress/withheld.ts';
import { recall, remember, TAB_SHELF } from '#state/shelves.ts';

const KEY = 'swisland-saga:plan:v1';

const GIVEN_KEY = 'swisland-saga:plan-given:v1';

/** Notes the items of a link that students may have. */
export const noteGivenOut = ({ items }: Assignment): void =>
  void remember(TAB_SHELF, GIVEN_KEY, items.map(keyOf));

/** A list is a new assignment once it has been emptied, or keeps none of the items that were given out. */
function withId(plan: Assignment): Assignment {
  const { id, ...rest } = plan;
  const given = recall(TAB_SHELF, GIVEN_KEY, listOf(text())) ?? [];
  const isSame = given.length === 0 || plan.items.some((item) => given.includes(keyOf(item)));
  if (!isSame) noteGivenOut(BLANK);
  return plan.items.length === 0 ? rest : { id: (isSame && id) || newId(), ...rest };
}

/** It is null until the page has hydrated. */
export function usePlan(): [
  plan: Assignment | null,
  change: (change: Partial<Assignment>) => void,
] {
  const [plan, setPlan] = useState<Assignment | null>(null);
  useEffect(() => setPlan(recall(TAB_SHELF, KEY, ASSIGNMENT) ?? BLANK), []);
  useEffect(() => {
    if (plan) remember(TAB_SHELF, KEY, plan);
    if (plan?.id) noteSetHere(plan.id);
  }, [plan]);
  return [plan, (change) => setPlan((old) => withId({ ...(old ?? BLANK), ...change }))];
}
