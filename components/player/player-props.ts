// What every tag with a player accepts. This runs at build time only.
import * as v from 'valibot';
import { requireWhole } from '#engine/arguments.ts';
import { inTag, type Tag } from '#site/authoring.ts';
import { allSnippets, findSnippet, type Snippet } from '#site/snippets.ts';
import { versionsOf, type Version } from '#site/twins.ts';
import { listOf, oneOf } from '#state/fields.ts';
import { number } from '#components/controls/words.ts';
import type { Declaration } from '#components/figure/define.tsx';
import {
  fromBuild,
  setting,
  type Setting,
  type SettingsFor,
} from '#components/figure/settings.tsx';
import { readWidget } from '#components/figure/widget-props.ts';
import { resolveQuestion } from '#components/question/trace-question.ts';
import {
  withPlayhead,
  type PlayerDefinition,
  type PlayerOptions,
  type PlayerProps,
} from './definition.ts';
import { PANES, type Layout, type PaneName, type Program } from './program.ts';
import { MAX_EVENTS, recordWhole } from './use-trace.ts';
import type { Playhead } from './use-transport.ts';

export function panesOf<Settings>({ sources, frame, cost, log }: Program<Settings>): PaneName[] {
  const has = { board: true, code: sources, stack: frame, tree: frame, cost, log };
  return PANES.filter((pane) => has[pane]);
}

export function controlNames<Settings>({
  settings,
  otherControls = [],
}: PlayerDefinition<Settings>): string[] {
  const own = Object.entries<Setting<unknown>>(settings as never).flatMap(
    ([name, { control, offeredAs = name }]) => (control ? [offeredAs] : []),
  );
  return [...new Set([...own, ...otherControls])];
}

export function playerOptions(
  panes: readonly PaneName[],
  controls: string[],
): SettingsFor<PlayerOptions> {
  return {
    panes: setting(v.pipe(listOf(oneOf(...panes)), v.nonEmpty('must name a pane')), {
      default: ['board'],
      about: 'Those that the tag has. A phone opens on the first after the board',
    }),
    layout: setting(oneOf<Layout>('rows', 'columns'), {
      default: 'rows',
      about: 'Columns put the tree beside the other panes, which suits one that is deep and narrow',
    }),
    pace: setting(oneOf('lines', 'cells'), {
      default: 'lines',
      about: 'Whether a step is a line of code, or a change to the board',
    }),
    startAt: setting(oneOf('start', 'end'), {
      default: 'start',
      about: 'Where the run is shown at first, and after a setting changes',
    }),
    controls: setting(listOf(oneOf(...controls)), {
      default: [],
      about: 'What the reader may change. `pick` is a click on the board',
    }),
    question: setting<PlayerOptions['question']>(v.optional(v.any())),
  };
}

/** The declaration of a player's tag: the widget's own props, and the props that every player takes. */
export function playerTag<Settings>(
  definition: PlayerDefinition<Settings>,
): Declaration<Settings & Playhead, PlayerOptions> {
  const panes = panesOf(definition);
  const controls = controlNames(definition);
  const fixed = (value: unknown): Setting<unknown> => ({ ...fromBuild(), default: value });
  const sandbox = definition.sandbox && {
    panes: fixed(panes),
    controls: fixed(controls),
    layout: fixed('sandbox'),
  };
  return {
    ...definition,
    settings: withPlayhead(definition),
    options: {
      ...definition.options,
      ...playerOptions(panes, controls),
      ...sandbox,
    } as SettingsFor<PlayerOptions>,
    prepare: (props, given) =>
      ({
        ...definition.prepare?.(props, given),
        step: given.step ?? (props.startAt === 'end' ? 'end' : 0),
      }) as Partial<Settings & Playhead>,
  };
}

/**
 * Fails the build if no event has the landmark's label, as the player would silently lack that
 * button.
 */
function requireLandmark(label: string, sources: Snippet[]): void {
  if ((sources.length > 0 ? sources : allSnippets()).some(({ labels }) => label in labels)) return;
  throw new Error(`its landmark is "${label}", but no recording call in its code has that label`);
}

/** A function that a code pane may show. */
export interface Source {
  name: string;
  versions: Version[];
}

/** Gives the widget's props, and the code that it may show, with the one that it opens on first. */
export function readPlayer<Settings>(
  tag: Tag,
  { definition }: { definition: PlayerDefinition<Settings> },
): { props: PlayerProps<Settings>; sources: Source[] } {
  const props = readWidget(tag, { definition: playerTag(definition) });
  const {
    initial,
    options: { question, panes, pace },
  } = props;
  return inTag(tag, definition.name, () => {
    const sources = (definition.sources ?? []).map((name) => findSnippet(name));
    if (definition.landmark) requireLandmark(definition.landmark.label, sources);

    // A run with a job may be very long, so it is made here only if a prop depends on it.
    const needed =
      !definition.job || question !== undefined || 'step' in tag.props || sources.length > 1;
    if (needed) {
      const trace = recordWhole(definition, initial);
      if (!trace.complete)
        throw new Error(
          `the run is longer than ${number(MAX_EVENTS)} steps. Make it smaller, or give the widget a job`,
        );
      const step = initial.step === 'end' ? trace.length - 1 : initial.step;
      requireWhole('step', step, 0, trace.length - 1);
      // Resolving the question here makes a pause that never comes fail the build.
      const shown = question ? resolveQuestion(question, trace).pauseStep : step;
      const moment = {
        settings: initial,
        trace,
        pace,
        event: trace.event(shown),
        stack: trace.stackAt(shown),
      };
      sources.unshift(...sources.splice(definition.sourceAt?.(moment) ?? 0, 1));
    }
    const inPane = panes.includes('code') ? sources : [];
    return { props, sources: inPane.map(({ name }) => ({ name, versions: versionsOf([name]) })) };
  });
}
