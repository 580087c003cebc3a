import type { ComponentChildren, JSX } from 'preact';
import { MOST, type Item } from '#classwork/assignment.ts';
import { keyOf } from '#classwork/plan.ts';
import { FAMILIES } from '#drills/families.ts';
import { LEVEL_NAMES, LEVELS } from '#drills/family.ts';
import { Inline } from '#components/controls/Inline.tsx';
import { count } from '#components/controls/words.ts';

/** A stage or a ladder, and what can be ticked in it. */
export interface Shelf {
  title: string;
  /** Set for a stage, which can be ticked as a whole. */
  slug?: string;
  things: { item: Item; title: string; about?: string | undefined }[];
}

interface Props {
  stages: Shelf[];
  ladders: Shelf[];
  items: Item[];
  /** With null, it is taken off the list. */
  onItem: (key: string, item: Item | null) => void;
}

/** All that the book has to set, to be ticked. */
export function Shelves({ stages, ladders, items, onItem }: Props): JSX.Element {
  const chosen = new Map(items.map((item) => [keyOf(item), item]));
  const tick = (item: Item, label: ComponentChildren, isImplied = false): JSX.Element => (
    <label class="tick">
      <input
        type="checkbox"
        checked={isImplied || chosen.has(keyOf(item))}
        disabled={isImplied}
        onChange={({ currentTarget }) => onItem(keyOf(item), currentTarget.checked ? item : null)}
      />
      <span>{label}</span>
    </label>
  );
  const fold = (title: string, ticked: string | number, inside: ComponentChildren): JSX.Element => (
    <details>
      <summary>
        {title} {ticked !== 0 && <b class="ticked">{ticked}</b>}
      </summary>
      {inside}
    </details>
  );

  function shelf({ title, slug, things }: Shelf): JSX.Element {
    const whole: Item | undefined = slug === undefined ? undefined : { kind: 'stage', slug };
    const isWhole = whole !== undefined && chosen.has(keyOf(whole));
    return fold(
      title,
      isWhole ? 'all' : things.filter(({ item }) => chosen.has(keyOf(item))).length,
      <>
        {whole && tick(whole, <b>The whole stage: read it, and do all of these</b>)}
        {things.map(({ item, title, about }) =>
          tick(
            item,
            <>
              {title}{' '}
              {about && (
                <small>
                  <Inline text={about} />
                </small>
              )}
            </>,
            isWhole,
          ),
        )}
      </>,
    );
  }

  const drills = LEVELS.map((level) => {
    const families = FAMILIES.filter((family) => family.level === level);
    const rows = families.map(({ id: family, title }) => {
      const usual = { kind: 'drills', family, count: 1 } as const;
      const item = chosen.get(keyOf(usual));
      return (
        <div class="drill-choice">
          {tick(usual, title)}
          {item?.kind === 'drills' && (
            <select
              aria-label={`How many of “${title}”`}
              value={item.count}
              onChange={({ currentTarget }) =>
                onItem(keyOf(item), { ...item, count: Number(currentTarget.value) })
              }
            >
              {Array.from({ length: MOST.drills }, (_, index) => (
                <option value={index + 1}>{count(index + 1, 'drill')}</option>
              ))}
            </select>
          )}
        </div>
      );
    });
    return fold(
      LEVEL_NAMES[level],
      families.filter(({ id }) => chosen.has(JSON.stringify(id))).length,
      rows,
    );
  });

  return (
    <div class="shelves">
      <fieldset>
        <legend class="label">Stages, with their questions and exercises</legend>
        {stages.map(shelf)}
      </fieldset>
      <div>
        <fieldset>
          <legend class="label">Practice exercises</legend>
          {ladders.map(shelf)}
        </fieldset>
        <fieldset>
          <legend class="label">Tracing drills, different for each student</legend>
          {drills}
        </fieldset>
      </div>
    </div>
  );
}
