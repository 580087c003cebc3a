import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { Button } from '#components/controls/Button.tsx';
import { Icon } from '#components/controls/Icon.tsx';
import { Memo } from '#components/controls/Memo.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { number } from '#components/controls/words.ts';
import { SHORTCUTS } from './shortcuts.ts';
import { MAX_SPEED, type Move, type Transport } from './use-transport.ts';

const MOST_MARKS = 150;

interface Props {
  transport: Transport;
  moves: Move[];
}

export function TransportBar({ transport, moves }: Props): JSX.Element {
  const { playing, speed, timeline } = transport;
  const showOver = moves.includes('over');
  const showOut = moves.includes('out');
  const showLandmark = timeline.hasLandmarks;
  const goTo = (move: Move): { onClick: () => void; disabled: boolean } => ({
    onClick: () => transport.go(move),
    disabled: !transport.can(move),
  });
  return (
    <div class="transport">
      <div class="transport-buttons">
        <Button icon="back" shortcut="ArrowLeft PageUp" {...goTo('back')}>
          Back
        </Button>
        <Button
          look="primary"
          icon={playing ? 'pause' : 'play'}
          shortcut="K"
          onClick={transport.togglePlay}
        >
          {playing ? 'Pause' : 'Play'}
        </Button>
        <Button icon="step" shortcut="ArrowRight PageDown" {...goTo('forward')}>
          Step
        </Button>
        {showOver && (
          <Button icon="over" shortcut="N" {...goTo('over')}>
            Step over
          </Button>
        )}
        {showOut && (
          <Button icon="out" shortcut="O" {...goTo('out')}>
            Step out
          </Button>
        )}
        {showLandmark && (
          <Button icon="undo" shortcut="B" {...goTo('landmark')}>
            {`Next ${timeline.landmark}`}
          </Button>
        )}
      </div>
      <Scrubber transport={transport} />
      <Slider label="Speed" value={speed} min={1} max={MAX_SPEED} onChange={transport.setSpeed} />
      <Memo until={[showOut, showLandmark]}>
        {() => <KeyHelp without={[!showOver && 'n', !showOut && 'o', !showLandmark && 'b']} />}
      </Memo>
    </div>
  );
}

function Scrubber({ transport }: { transport: Transport }): JSX.Element {
  const { timeline, step, seek } = transport;
  const position = timeline.positionOf(step);
  const last = timeline.lastPosition;
  const marks = useMemo(
    () =>
      timeline
        .landmarks(MOST_MARKS)
        .map((at) => `M${at.toFixed(4)} 0v1`)
        .join(''),
    [timeline],
  );
  return (
    <div class="scrubber">
      <div>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Step ${number(position)} of ${number(last)}`}
          min={0}
          max={last}
          value={position}
          style={{ '--filled': position / (last || 1) }}
          onInput={(event) => seek(timeline.stepAt(event.currentTarget.valueAsNumber))}
        />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={marks} />
        </svg>
      </div>
      <span aria-hidden="true" style={{ width: `${number(last).length * 2 + 1.5}ch` }}>
        {number(position)} / {number(last)}
      </span>
    </div>
  );
}

function KeyHelp({ without }: { without: (string | false)[] }): JSX.Element {
  const id = useId();
  return (
    <>
      <button
        type="button"
        class="button quiet key-help"
        aria-label="Keyboard shortcuts"
        popovertarget={id}
      >
        <Icon name="keys" />
      </button>
      <div id={id} class="key-list" popover="auto">
        <span class="label">While this figure has the focus</span>
        <dl>
          {SHORTCUTS.filter(({ keys }) => !without.includes(keys[0]!)).map(({ shown, does }) => (
            <>
              <dt>
                {shown.split(' ').map((key) => (
                  <kbd>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </>
          ))}
        </dl>
        <div>
          On the board and in the tree, the arrow keys move about there. In full screen, Page Down
          and Page Up step too.
        </div>
      </div>
    </>
  );
}
