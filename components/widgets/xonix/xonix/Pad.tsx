import type { JSX } from 'preact';
import { WAYS, type Way } from '#engine/xonix/play.ts';
import { Icon } from '#components/controls/Icon.tsx';

interface Props {
  turns: boolean;
  onPress: (way: Way | 'wait') => void;
  onRelease: (way: Way) => void;
  /** Moves the keyboard focus back to the game after a click or a tap. */
  giveFocus: () => void;
}

/** Four arrows for a finger or a mouse to hold. */
export function Pad({ turns, onPress, onRelease, giveFocus }: Props): JSX.Element {
  return (
    <div
      class="pad"
      role="group"
      aria-label="Steering"
      onPointerDown={giveFocus}
      // A button that kept the focus would be pressed again by Enter.
      onMouseDown={(event) => event.preventDefault()}
    >
      {WAYS.map((way) => (
        <button
          type="button"
          class="button"
          data-way={way}
          aria-label={`Move ${way}`}
          tabIndex={-1}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            onPress(way);
          }}
          onLostPointerCapture={() => onRelease(way)}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ detail }) => {
            // A screen reader's click comes with no pointer.
            if (detail > 0) return;
            onPress(way);
            onRelease(way);
          }}
        >
          <Icon name="step" />
        </button>
      ))}
      {turns && (
        <button type="button" class="button" data-way="wait" onClick={() => onPress('wait')}>
          Wait
        </button>
      )}
    </div>
  );
}
