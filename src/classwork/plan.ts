// The assignment that an instructor is putting together.
import { BLANK, idOf, type Assignment, type Item } from './assignment.ts';

/** The same for two settings of one thing. */
export function keyOf(item: Item): string {
  if (item.kind === 'drills') return JSON.stringify(item.family);
  return JSON.stringify(item.kind.startsWith('own-') && 'id' in item ? item.id : item);
}

/** The workbench makes a link for one item, whose title and language are only that item's. */
const isFromWorkbench = ({ id, note, items }: Assignment): boolean =>
  id === undefined && note === '' && items.length === 1 && 'title' in items[0]!;

/**
 * Adds a link's items, each in the place of any earlier setting of it. An assignment that is added
 * to an empty list is being edited, so it brings its id, and any setting that has not been chosen.
 */
export function withLink(plan: Assignment, linked: Assignment): Assignment {
  const items = [
    ...new Map([...plan.items, ...linked.items].map((item) => [keyOf(item), item])).values(),
  ];
  if (plan.items.length > 0 || isFromWorkbench(linked)) return { ...plan, items };
  return {
    ...linked,
    id: idOf(linked),
    title: plan.title || linked.title,
    note: plan.note || linked.note,
    language: plan.language === BLANK.language ? linked.language : plan.language,
    hideSolutions: plan.hideSolutions || linked.hideSolutions,
    anyTry: plan.anyTry ?? linked.anyTry,
  };
}
