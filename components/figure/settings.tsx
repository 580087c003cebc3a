// A setting is declared once, and gives a prop, a field of the link, a control and a line of the reference.
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import * as v from 'valibot';
import { decimal, flag, oneOf, randomSeed, whole, type Schema } from '#state/fields.ts';
import { Button } from '#components/controls/Button.tsx';
import { RandomSeed, rollSeed } from '#components/controls/RandomSeed.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';

export interface Setting<Value, Options = unknown> {
  /** The schema. It is a function if the tag's options decide which values are allowed. */
  schema: Schema<Value> | ((options: Options) => Schema<Value>);
  /** If a setting has no default, its prop is required. */
  default?: Value;
  /** A description for docs/reference.md, if the setting's name does not say enough. */
  about?: string;
  computed?: boolean;
  /**
   * The name of this setting's control in a player's `controls` prop, if it differs from the
   * setting's name.
   */
  offeredAs?: string;
  control?: (value: Value, onChange: (value: Value) => void) => JSX.Element;
}

export type SettingsFor<Values, Options = unknown> = {
  [Name in keyof Values]: Setting<Values[Name], Options>;
};

export type ValuesOf<Settings> = {
  [Name in keyof Settings]: Settings[Name] extends Setting<infer Value, never> ? Value : never;
};

type Details<Value> = Omit<Setting<Value>, 'schema' | 'control'>;

/** A setting with no control of its own. */
export function setting<Value, Options = unknown>(
  schema: Setting<Value, Options>['schema'],
  details?: Details<NoInfer<Value>>,
): Setting<Value, Options> {
  return { schema, ...details };
}

/** The same setting, but an author cannot write it as a prop: `prepare` computes its value. */
export function computed<Value>(entry: Setting<Value>): Setting<Value> {
  return { ...entry, computed: true };
}

/** An option that the tag's own file supplies when the book is built. */
export function fromBuild<Value>(): Setting<Value> {
  return { schema: v.optional(v.any()), computed: true };
}

type Range = Pick<
  ComponentProps<typeof Slider>,
  'min' | 'max' | 'step' | 'format' | 'typed' | 'bare'
>;

/** A setting with a slider. Its value is a whole number, unless `step` is given. */
export function slider(label: string, details: Range & Details<number>): Setting<number> {
  return {
    ...details,
    schema: details.step ? decimal(details) : whole(details.min, details.max),
    control: (value, onChange) => <Slider {...details} {...{ label, value, onChange }} />,
  };
}

export function toggle(label: string, details?: Details<boolean>): Setting<boolean> {
  return {
    default: false,
    ...details,
    schema: flag(),
    control: (on, onChange) => <Toggle {...{ label, on, onChange }} />,
  };
}

/** The first option is the default, unless another is named. */
export function choice<const Value>(
  label: string,
  options: readonly (readonly [value: Value, text: string])[],
  details?: Details<NoInfer<Value>> & { bare?: boolean },
): Setting<Value> {
  return {
    default: options[0]![0],
    ...details,
    schema: oneOf(...options.map(([value]) => value)),
    control: (value, onChange) => (
      <Segmented {...details} {...{ label, options, value, onChange }} />
    ),
  };
}

/** A random seed that the reader can see and type. */
export function seedField(initial = 1): Setting<number> {
  return {
    default: initial,
    schema: randomSeed(),
    control: (value, onChange) => <RandomSeed {...{ value, onChange }} />,
  };
}

/** A hidden random seed, with a button that picks a new one. */
export function seedButton(label: string): Setting<number> {
  return {
    default: 1,
    schema: randomSeed(),
    control: (_, onChange) => (
      <Button icon="dice" onClick={() => onChange(rollSeed())}>
        {label}
      </Button>
    ),
  };
}

/** Draws the controls of these settings, or with no names, all of them in order. */
export type Controls<Values> = (...names: (keyof Values)[]) => ComponentChildren;

export function controlsFor<Values>(
  settings: SettingsFor<Values, never>,
  values: Values,
  onChange: (change: Partial<Values>) => void,
  offers: (control: string) => boolean = () => true,
): Controls<Values> {
  return (...names) =>
    (names.length > 0 ? names : (Object.keys(settings) as (keyof Values)[])).map((name) => {
      const { control, offeredAs = String(name) } = settings[name];
      const change = (value: unknown): void => onChange({ [name]: value } as Partial<Values>);
      return offers(offeredAs) && control?.(values[name], change);
    });
}

export function schemaOf<Values, Options>(
  settings: SettingsFor<Values, Options>,
  options: Options,
): Schema<Values> {
  const entries = Object.entries<Setting<unknown, Options>>(settings as never).map(
    ([name, { schema }]) =>
      [name, typeof schema === 'function' ? schema(options) : schema] as const,
  );
  return v.object(Object.fromEntries(entries)) as unknown as Schema<Values>;
}
