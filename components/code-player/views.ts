// The reader's or the author's choice of how the data pane draws an object.
import { field, type Schema } from '#state/fields.ts';

/** The name of a view, by the name of the object. */
export type Views = Record<string, string>;

const MOST_VIEWS = 20;
export const LONGEST_NAME = 60;
const LONGEST_VIEW = 20;

function isViews(input: unknown): boolean {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return false;
  const entries = Object.entries(input);
  return (
    entries.length <= MOST_VIEWS &&
    entries.every(
      ([name, view]) =>
        name.length <= LONGEST_NAME && typeof view === 'string' && view.length <= LONGEST_VIEW,
    )
  );
}

export const VIEWS: Schema<Views> = field(
  `an object of at most ${MOST_VIEWS} views, with names of at most ${LONGEST_NAME} characters and views of at most ${LONGEST_VIEW}`,
  isViews,
);

/** A null view removes the choice. The oldest choice gives way when a link could hold no more. */
export function withView(views: Views, name: string, view: string | null): Views {
  const entries = Object.entries(views).filter(([other]) => other !== name);
  if (view !== null) entries.push([name, view]);
  return Object.fromEntries(entries.slice(-MOST_VIEWS));
}
