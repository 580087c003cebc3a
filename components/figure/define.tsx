import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import { rule, type Schema } from '#state/fields.ts';
import { Figure, type WidgetProps, type Width } from './Figure.tsx';
import { controlsFor, schemaOf, type Controls, type SettingsFor } from './settings.tsx';
import type { FigureHandle } from './use-figure.ts';

/** Declares the props that an MDX tag takes, and the state that a link to its figure may hold. */
export interface Declaration<State, Options> {
  /** The tag's name. */
  name: string;
  /** A sentence that describes the tag in docs/reference.md, and the props of its example there. */
  about: string;
  example: Record<string, unknown>;
  /** The values that the reader can change, and that a link stores. */
  settings: SettingsFor<State, NoInfer<Options>>;
  /** The values that only the author can set. */
  options?: SettingsFor<Options>;
  /** Checks a rule that involves several settings. It returns what is wrong, or null. */
  check?: (state: NoInfer<State>) => string | null;
  /** Works out settings from the props at build time. `given` holds those that the author wrote. */
  prepare?: (
    props: NoInfer<State & Options>,
    given: Record<string, unknown>,
  ) => NoInfer<Partial<State>>;
}

export interface FigureDefinition<State, Options> extends Declaration<State, Options> {
  View: (props: ViewProps<NoInfer<State>, NoInfer<Options>>) => ComponentChildren;
  width?: Width | ((options: NoInfer<Options>) => Width);
  /** Other state to set whenever the reader uses a setting's control. */
  resets?: NoInfer<Partial<State>>;
}

export interface ViewProps<State, Options = unknown> extends FigureHandle<State> {
  options: Options;
  controls: Controls<State>;
}

/** A component for a tag to hydrate, with the definition that the build reads. */
export type Widget<Props, Definition> = ((props: Props) => JSX.Element) & {
  definition: Definition;
};

export function stateSchema<State, Options>(
  { settings, check = () => null }: Pick<Declaration<State, Options>, 'settings' | 'check'>,
  options: Options,
): Schema<State> {
  return v.pipe(schemaOf(settings, options), rule(check));
}

/** A figure with no timeline. */
export function defineFigure<State extends object, Options = object>(
  definition: FigureDefinition<State, Options>,
): Widget<WidgetProps<State, Options>, Declaration<State, Options>> {
  const { name, settings, View, width = 'wide', resets } = definition;
  const Component = ({ options, ...frame }: WidgetProps<State, Options>): JSX.Element => (
    <Figure
      {...frame}
      widget={name}
      schema={stateSchema(definition, options)}
      width={typeof width === 'function' ? width(options) : width}
      view={(figure) => (
        <View
          {...figure}
          options={options}
          controls={controlsFor<State>(settings, figure.state, (change) =>
            figure.update({ ...change, ...resets }),
          )}
        />
      )}
    />
  );
  return Object.assign(Component, { definition });
}
