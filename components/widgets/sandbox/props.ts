// This runs at build time only.
import type { TracedProps, TracedWidget } from '../../player/TracedFigure.tsx';
import { tracedProps } from '../../player/player-props.ts';
import { seascapeOf } from '../growth/seascape-props.ts';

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
