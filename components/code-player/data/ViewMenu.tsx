import type { JSX } from 'preact';
import type { Snapshot } from '../values.ts';
import { LONGEST_NAME, type Shape } from '../views.ts';
import { shapesFor, type DataLayout } from './blocks.ts';

const WORDS: Partial<Record<Shape, string>> = {
  list: 'a row',
  record: 'its fields',
  map: 'keys and values',
  linked: 'linked nodes',
  bars: 'bars',
  piles: 'piles',
};

interface Props {
  data: Snapshot;
  layout: DataLayout;
  /** Null goes back to the guess. */
  onView: (name: string, view: string | null) => void;
  /** The names for which a view has been chosen. */
  chosen: string[];
}

/** Offers every other way in which a block can be drawn truly. */
export function ViewMenu({ data, layout, onView, chosen }: Props): JSX.Element | null {
  const offers = new Map<string, [name: string, view: string | null]>();
  for (const block of layout.blocks) {
    const { viewName } = block;
    if (viewName.length > LONGEST_NAME) continue;
    for (const shape of shapesFor(data, layout, block))
      if (shape !== block.shape)
        offers.set(`${viewName} as ${WORDS[shape] ?? `a ${shape}`}`, [viewName, shape]);
    if (chosen.includes(viewName)) offers.set(`${viewName} as at first`, [viewName, null]);
  }
  if (offers.size === 0) return null;
  return (
    <select
      class="view-menu"
      aria-label="Draw in another way"
      value=""
      onChange={({ currentTarget }) => {
        onView(...offers.get(currentTarget.value)!);
        currentTarget.value = '';
      }}
    >
      <option value="">Draw as…</option>
      {[...offers.keys()].map((words) => (
        <option key={words}>{words}</option>
      ))}
    </select>
  );
}
