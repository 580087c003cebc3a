import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { shareOf, styleOf, type Border } from './areas.ts';

/** The least and the most of their room, in hundredths, that the first of two neighbours may have. */
const LEAST = 20;
const MOST = 80;
const KEY_STEP = 5;

interface Props {
  border: Border;
  label: string;
  /** Whether it is the one above a phone's tabs, which style sheets place. */
  aboveTabs?: boolean;
  onSizes: (sizes: Record<string, number | null>) => void;
}

/** A border that is dragged or moved by the arrow keys. Enter or a double click puts it back. */
export function Divider({ border, label, aboveTabs, onSizes }: Props): JSX.Element {
  const { before, after, isColumn, area } = border;
  const share = shareOf(border);
  const drag = useRef<{ from: number; share: number; length: number } | null>(null);
  const placeOf = (event: PointerEvent): number => (isColumn ? event.clientY : event.clientX);
  const putBack = (): void => onSizes({ [before.key]: null, [after.key]: null });

  function moveTo(wanted: number): void {
    const total = before.size + after.size;
    const size = (total * Math.max(LEAST, Math.min(MOST, wanted))) / 100;
    onSizes({ [before.key]: size, [after.key]: total - size });
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLDivElement>): void {
    if (event.button !== 0) return;
    const { width, height } = event.currentTarget.closest('.player-panes')!.getBoundingClientRect();
    const length = (isColumn ? height * area.height : width * area.width) / 100;
    drag.current = { from: placeOf(event), share, length };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const start = drag.current;
    if (start) moveTo(start.share + (100 * (placeOf(event) - start.from)) / start.length);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowLeft: share - KEY_STEP,
      ArrowUp: share - KEY_STEP,
      ArrowRight: share + KEY_STEP,
      ArrowDown: share + KEY_STEP,
      Home: LEAST,
      End: MOST,
    };
    const target = targets[event.key];
    if (event.altKey || (target === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    if (target === undefined) putBack();
    else moveTo(target);
  }

  const line = isColumn
    ? { ...area, top: area.top + (area.height * share) / 100 }
    : { ...area, left: area.left + (area.width * share) / 100 };
  return (
    <div
      class={aboveTabs ? 'divider above-tabs' : 'divider'}
      style={styleOf(line)}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isColumn ? 'horizontal' : 'vertical'}
      aria-valuenow={Math.round(share)}
      onLostPointerCapture={() => (drag.current = null)}
      onDblClick={putBack}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    />
  );
}
