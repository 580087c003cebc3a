import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Figure, type WidgetProps } from '#components/figure/Figure.tsx';
import { RunView } from './RunView.tsx';
import { RUN_STATE, type RunOptions, type RunState } from './state.ts';
import { usePreset } from './use-preset.ts';
import './workbench.css';

type Props = WidgetProps<RunState, RunOptions> & {
  /** The player as it was drawn at build time, which stands in until its recording has come. */
  still?: ComponentChildren;
};

/** A figure from plain code: the `Run` tag, and the workbench. */
export default function RunFigure({ options, still, ...frame }: Props): JSX.Element {
  const opening = usePreset(options.presets[options.opening]!);
  const touched = useRef(false);
  return (
    <Figure
      {...frame}
      widget={options.workbench ? 'Workbench' : 'Run'}
      schema={RUN_STATE}
      width="full"
      loading={!opening}
      view={(figure) => {
        // Once the state has moved on, coming back to it is a Reset.
        touched.current ||= figure.state !== frame.initial;
        return opening ? (
          <RunView {...{ figure, options, opening }} isFirst={!touched.current} />
        ) : (
          still
        );
      }}
    />
  );
}
