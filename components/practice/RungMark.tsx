import type { JSX } from 'preact';
import type { RungKind } from '#state/progress/climbing.ts';
import { Icon } from '#components/controls/Icon.tsx';
import { RUNG_KINDS } from './rung-kinds.ts';

export function RungMark({
  kind,
  done,
}: {
  kind?: RungKind | undefined;
  done?: boolean;
}): JSX.Element {
  return (
    <span class="rung-mark">
      {done ? (
        <Icon name="tick" />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={RUNG_KINDS[kind ?? 'write'].icon} />
        </svg>
      )}
    </span>
  );
}
