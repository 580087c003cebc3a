// This runs at build time only.
import type { TracedProps, TracedWidget } from '#components/player/TracedFigure.tsx';
import { tracedProps } from '#components/player/player-props.ts';
import { seascapeOf } from '../shared/ocean-settings.ts';

type Given = Parameters<typeof seascapeOf>[0] & { id: string; title: string; speed: number };

/** A sandbox always has the same panes, and every control. */
export function sandboxProps<Settings>(
  widget: TracedWidget<Settings>,
  given: Given,
): TracedProps<Settings> {
  return tracedProps<Settings, string>(widget, {
    ...given,
    ...seascapeOf(given),
    panes: ['board', 'cost', 'log'],
    controls: ['islands', 'sizes', 'halo', 'randomSeed'],
    layout: 'sandbox',
    pace: 'lines',
    startAt: 'start',
    step: undefined,
  });
}
