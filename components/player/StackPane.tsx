import type { JSX } from 'preact';
import type { Call } from '#engine/trace/trace.ts';
import { Memo } from '#components/controls/Memo.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { useSpelling } from '#components/controls/use-spelling.tsx';
import { count, number, shownValue } from '#components/controls/words.ts';
import type { Chip, Moment, Program } from './program.ts';

/** A deeper stack shows its newest calls and its oldest, and counts the rest. */
const MOST_FRAMES = 12;
const MOST_CHIPS = 10;

interface Props {
  moment: Moment<unknown>;
  frame: NonNullable<Program<never>['frame']>;
}

export function StackPane({ moment, frame }: Props): JSX.Element {
  const { trace, event, stack } = moment;
  const spelt = useSpelling();
  const folded = Math.max(0, stack.length - MOST_FRAMES);
  const shown = stack.filter(({ depth }) => depth === 0 || depth > folded).reverse();

  function drawFrame(call: Call): JSX.Element {
    const { title, listName, chips } = frame(trace.eventsOf(call, event.step));
    const running = call.id === event.call;
    const returning = running && event.kind === 'return';
    return (
      <li
        class={`frame${running ? ' running' : ''}`}
        data-below={call.depth === 0 && folded > 0 ? `⋮ ${count(folded, 'more call')}` : undefined}
      >
        <div>
          <code>{spelt(title)}</code>
          {returning ? (
            <b class="returns" data-failed={event.value === false}>
              returns {event.value !== undefined && spelt(shownValue(event.value))}
            </b>
          ) : (
            <span>{running ? 'running' : 'waiting'}</span>
          )}
        </div>
        <div class="chips" role="group" aria-label={listName}>
          {chipsToShow(chips).map(({ text, look = 'plain' }) => (
            <span class={`chip ${look}`}>
              {text}
              {SCREEN_READER_TEXT[look] && (
                <span class="visually-hidden">{SCREEN_READER_TEXT[look]}</span>
              )}
            </span>
          ))}
        </div>
      </li>
    );
  }

  return (
    <Pane name="stack" title="Call stack" aside={count(stack.length, 'call')}>
      <div class="scroller" tabIndex={0} role="group" aria-label="Calls in progress, newest first">
        {stack.length > 0 ? (
          <ol class="frames">
            {shown.map((call) => (
              // A waiting call stays as it is until the call that it made returns.
              <Memo
                key={call.depth}
                until={[
                  trace,
                  spelt,
                  call.depth === 0 && folded,
                  stack[call.depth + 1]?.start ?? -1 - event.step,
                ]}
              >
                {() => drawFrame(call)}
              </Memo>
            ))}
          </ol>
        ) : (
          <div class="nothing">No call is running.</div>
        )}
      </div>
    </Pane>
  );
}

const SCREEN_READER_TEXT: Record<string, string> = { trying: ' being tried', refused: ' failed' };

interface ShownChip {
  text: string;
  look?: Chip['look'] | 'more';
}

/** A long list is cut down to the part round the first chip that is neither refused nor done. */
function chipsToShow(chips: Chip[]): ShownChip[] {
  if (chips.length <= MOST_CHIPS) return chips;
  const live = chips.findIndex(({ look }) => look !== 'refused' && look !== 'done');
  const room = MOST_CHIPS - 2;
  const from = Math.max(0, Math.min((live === -1 ? chips.length : live) - 1, chips.length - room));
  const more = (amount: number): ShownChip[] =>
    amount > 0 ? [{ text: `+${number(amount)}`, look: 'more' }] : [];
  return [...more(from), ...chips.slice(from, from + room), ...more(chips.length - from - room)];
}
