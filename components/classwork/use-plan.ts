// The assignment that an instructor is putting together. It lasts as long as the tab.
import { useEffect, useState } from 'preact/hooks';
import { ASSIGNMENT, BLANK, type Assignment } from '#classwork/assignment.ts';
import { newId } from '#state/progress/records.ts';
import { noteSetHere } from '#state/progress/withheld.ts';
import { recall, remember, TAB_SHELF } from '#state/shelves.ts';

const KEY = 'swisland-saga:plan:v1';

/** A list gets an id with its first item, so a list that has been emptied is a new assignment. */
function withId(plan: Assignment): Assignment {
  const { id = newId(), ...rest } = plan;
  return plan.items.length === 0 ? rest : { id, ...rest };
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
