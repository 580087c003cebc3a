// The reader's or the author's choice of how the data pane draws an object.
import { field, type Schema } from '#state/fields.ts';

export const SHAPES = [
  ...['list', 'set', 'map', 'record', 'string'],
  ...['grid', 'table', 'bars', 'pile', 'piles', 'linked', 'graph'],
] as const;
export type Shape = (typeof SHAPES)[number];

/** The entry of `Views` that opens whatever is cut. */
export const SHOW_ALL = ['*', 'all'] as const;

/** The name of a view, by the name of the object. */
export type Views = Record<string, string>;

const MOST_VIEWS = 20;
export const LONGEST_NAME = 60;

function isViews(input: unknown): boolean {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return false;
  const entries = Object.entries(input);
  return (
    entries.length <= MOST_VIEWS &&
    entries.every(
      ([name, view]) =>
        name.length <= LONGEST_NAME && [...SHAPES, SHOW_ALL[1]].some((known) => known === view),
    )
  );
}

export const VIEWS: Schema<Views> = field(
  `an object of at most ${MOST_VIEWS} views, with names of at most ${LONGEST_NAME} characters, each of them one of ${SHAPES.join(', ')}`,
  isViews,
);

/** A null view removes the choice. The oldest choice gives way when a link could hold no more. */
export function withView(views: Views, name: string, view: string | null): Views {
  const entries = Object.entries(views).filter(([other]) => other !== name);
  if (view !== null) entries.push([name, view]);
  return Object.fromEntries(entries.slice(-MOST_VIEWS));
}
