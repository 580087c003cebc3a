import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BLANK, MOST, readAssignmentLink, type Item } from '#classwork/assignment.ts';
import { keyOf, withLink } from '#classwork/plan.ts';
import { familyNamed } from '#drills/families.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '#languages/registry.ts';
import { newId } from '#state/progress/records.ts';
import { Button } from '#components/controls/Button.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count } from '#components/controls/words.ts';
import { ShareLink } from './ShareLink.tsx';
import { Shelves, type Shelf } from './Shelves.tsx';
import { TextBox } from './TextBox.tsx';
import { noteGivenOut, usePlan } from './use-plan.ts';
import '#components/controls/controls.css';
import '#components/figure/figure.css';
import './classwork.css';
import './set-work.css';

interface Props {
  stages: Shelf[];
  ladders: Shelf[];
}

function describe(item: Item, { stages, ladders }: Props): string | undefined {
  if (item.kind === 'stage')
    return stages.find(({ slug }) => slug === item.slug)?.title.replace(/^/, 'Stage ');
  if (item.kind === 'drills')
    return `${familyNamed(item.family).title} (${count(item.count, 'drill')})`;
  if ('title' in item) return `${item.title} (your own, in ${LANGUAGE_NAMES[item.language]})`;
  return [...stages, ...ladders]
    .flatMap(({ things }) => things)
    .find((thing) => keyOf(thing.item) === keyOf(item))?.title;
}

/** Ticks in, and one link out. */
export default function SetWork(shelves: Props): JSX.Element {
  const [hydrated, change] = usePlan();
  const plan = hydrated ?? BLANK;
  const { items } = plan;
  const [pasted, setPasted] = useState('');
  const [told, tell] = useState('');

  function setItem(key: string, item: Item | null): void {
    const at = items.findIndex((other) => keyOf(other) === key);
    const next = [...items];
    next.splice(at === -1 ? items.length : at, 1, ...(item ? [item] : []));
    change({ items: next });
  }

  /** It says what it has done. */
  function addLink(): string {
    const read = readAssignmentLink(pasted);
    if ('problem' in read) return `Nothing was added: ${read.problem}.`;
    if (!read.value.items.every((item) => describe(item, shelves)))
      return 'Nothing was added: it sets work that this edition of the book does not have.';
    const next = withLink(plan, read.value);
    const added = next.items.length - items.length;
    if (items.length === 0) noteGivenOut(next);
    change(next);
    setPasted('');
    if (added > 0) return `Added ${count(added, 'item')}.`;
    return JSON.stringify(next.items) === JSON.stringify(items)
      ? 'All of that is on the list already.'
      : 'That was on the list already, and has taken the place of the earlier version.';
  }

  return (
    <div
      id="set-work"
      class="set-work classwork screen-only"
      data-awake={hydrated ? true : undefined}
      data-pagefind-ignore
    >
      <Shelves {...shelves} items={items} onItem={setItem} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          tell(addLink());
        }}
      >
        <div class="field-row">
          <TextBox label="Or add the work in a link" value={pasted} onChange={setPasted} />
          <button class="button">Add</button>
        </div>
        <small role="status">
          {told ||
            'Paste an exercise or a question that you made in the workbench, or an earlier assignment.'}
        </small>
      </form>
      <div class="plan">
        <TextBox
          label="Title"
          value={plan.title}
          longest={MOST.title}
          onChange={(title) => change({ title })}
        />
        <TextBox
          label="A note to your students"
          rows={2}
          value={plan.note}
          longest={MOST.prompt}
          onChange={(note) => change({ note })}
        />
        <Segmented
          label="Language"
          options={[['any', 'Any'], ...LANGUAGES.map((one) => [one, LANGUAGE_NAMES[one]] as const)]}
          value={plan.language}
          onChange={(language) => change({ language })}
        />
        <Toggle
          label="Keep the solutions out of view"
          on={plan.hideSolutions}
          onChange={(hideSolutions) => change({ hideSolutions })}
        />
        <small>
          A static site cannot keep a secret: the solutions are in its public files, some stages
          teach the same code, and a student can put the assignment away or use another browser.
        </small>
        <Toggle
          label="A question with choices earns its mark on any try"
          on={plan.anyTry ?? false}
          onChange={(on) => change({ anyTry: on || undefined })}
        />
        {items.length === 0 ? (
          <p>Tick some work above, and its link appears here.</p>
        ) : (
          <>
            <ol aria-label="The work, in order">
              {items.map((item) => (
                <li key={keyOf(item)}>
                  {describe(item, shelves)}{' '}
                  <Button look="quiet" onClick={() => setItem(keyOf(item), null)}>
                    Remove
                  </Button>
                </li>
              ))}
            </ol>
            <div onFocusIn={() => noteGivenOut(plan)} onClick={() => noteGivenOut(plan)}>
              <ShareLink assignment={plan} />
            </div>
            <small>
              If you edit this, it stays the same assignment, and your students keep their work on
              it. To edit it another day, add its link to an empty list.{' '}
              <Button
                look="quiet"
                onClick={() => {
                  change({ id: newId() });
                  tell('This is now a new assignment, with a new link and new drills.');
                }}
              >
                Make it a new assignment
              </Button>
            </small>
          </>
        )}
      </div>
    </div>
  );
}
