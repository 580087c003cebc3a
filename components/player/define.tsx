import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { AnyEvent } from '#engine/trace/events.ts';
import { number } from '#components/controls/words.ts';
import { PrintingAnswerKey } from '#components/figure/contexts.ts';
import { stateSchema, type Widget } from '#components/figure/define.tsx';
import { Figure } from '#components/figure/Figure.tsx';
import { controlsFor } from '#components/figure/settings.tsx';
import type { FigureHandle } from '#components/figure/use-figure.ts';
import { TraceQuestion } from '#components/question/TraceQuestion.tsx';
import {
  withPlayhead,
  type Editor,
  type PlayerDefinition,
  type PlayerOptions,
  type PlayerProps,
} from './definition.ts';
import { Player } from './Player.tsx';
import { runKey, useTrace } from './use-trace.ts';
import type { Playhead } from './use-transport.ts';

/** A figure that plays a recorded run. */
export function definePlayer<Settings extends object, Event extends AnyEvent, Options = object>(
  typed: PlayerDefinition<Settings, Event, Options>,
): Widget<PlayerProps<Settings>, PlayerDefinition<Settings>> {
  // The player passes a program only the events that the same program recorded.
  const definition = typed as unknown as PlayerDefinition<Settings>;
  const schema = stateSchema<Settings & Playhead, object>(
    { ...definition, settings: withPlayhead(definition) },
    {},
  );

  function Component(props: PlayerProps<Settings>): JSX.Element {
    const { code, options, ...frame } = props;
    const { panes, question } = options;
    const width =
      definition.width ?? (panes.length > 2 || panes.includes('code') ? 'full' : 'wide');
    if (question) return <TraceQuestion {...props} {...{ definition, width }} plan={question} />;
    return (
      <Figure
        {...frame}
        {...{ schema, width }}
        widget={definition.name}
        resetLabel={definition.sandbox ? 'Defaults' : undefined}
        view={(figure) => <View {...{ figure, definition, options, code }} />}
      />
    );
  }
  return Object.assign(Component, { definition });
}

interface Props<Settings> {
  figure: FigureHandle<Settings & Playhead>;
  definition: PlayerDefinition<Settings>;
  options: PlayerOptions;
  code: ComponentChildren;
}

function View<Settings>({ figure, definition, options, code }: Props<Settings>): JSX.Element {
  const { startAt, panes, layout, pace } = options;
  const { step, speed, ...rest } = figure.state;
  const settings = rest as Settings;
  const update = figure.update as (change: Partial<Settings> | Partial<Playhead>) => void;
  const status = useTrace(definition, settings);
  const printingAnswerKey = useContext(PrintingAnswerKey);
  const { complete, length } = status.trace;

  // Only a link can name a step that the run does not have.
  useEffect(() => {
    if (!complete || step === 'end' || step < length) return;
    figure.refuseLink(
      `it asks for step ${number(step)}, and this run ends at ${number(length - 1)}`,
    );
  }, [status.trace]);

  const editor: Editor<Settings> = {
    settings,
    offers: (control) => options.controls.includes(control),
    change(changed) {
      const sameRun =
        runKey(definition, { ...settings, ...changed }) === runKey(definition, settings);
      update(sameRun ? changed : { ...changed, step: startAt === 'end' ? 'end' : 0 });
    },
  };
  const controls = controlsFor<Settings>(
    definition.settings,
    settings,
    editor.change,
    editor.offers,
  );
  const { Controls, Footer } = definition;

  return (
    <Player
      {...{ settings, status, panes, layout, pace, code }}
      program={definition}
      of={definition.name}
      playhead={{ step: printingAnswerKey && step === 0 ? 'end' : step, speed }}
      onPlayhead={update}
      input={(transport) => definition.input?.(editor, transport) ?? {}}
      before={(transport, moment) =>
        options.controls.some((control) => control !== 'pick') && (
          <div class="settings">
            {Controls ? <Controls {...editor} {...{ controls, transport, moment }} /> : controls()}
          </div>
        )
      }
      after={(transport, moment) =>
        Footer && <Footer {...editor} {...{ controls, transport, moment }} />
      }
    />
  );
}
