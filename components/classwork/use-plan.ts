// The assignment that an instructor is putting together. It lasts as long as the tab.
import { useEffect, useState } from 'preact/hooks';
import { ASSIGNMENT, BLANK, type Assignment } from '#classwork/assignment.ts';
import { check } from '#state/fields.ts';

const KEY = 'swisland-saga:plan:v1';

function kept(): Assignment {
  try {
    const read = check(ASSIGNMENT, JSON.parse(sessionStorage.getItem(KEY) ?? 'null'));
    return 'value' in read ? read.value : BLANK;
  } catch {
    return BLANK;
  }
}

/** It is null until the page is awake. */
export function usePlan(): [
  plan: Assignment | null,
  change: (change: Partial<Assignment>) => void,
] {
  const [plan, setPlan] = useState<Assignment | null>(null);
  useEffect(() => setPlan(kept()), []);
  useEffect(() => {
    try {
      if (plan) sessionStorage.setItem(KEY, JSON.stringify(plan));
    } catch {
      // With storage blocked, it lasts as long as the page.
    }
  }, [plan]);
  return [plan, (change) => setPlan((old) => ({ ...(old ?? BLANK), ...change }))];
}
