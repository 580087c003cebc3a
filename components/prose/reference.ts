// Writes a widget's entry in docs/reference.md from its definition.
import { findSnippet } from '#site/snippets.ts';
import type { Declaration } from '#components/figure/define.tsx';
import type { Setting } from '#components/figure/settings.tsx';
import { defaultsOf, propsOf, resolveProps } from '#components/figure/widget-props.ts';
import type { PlayerDefinition } from '#components/player/definition.ts';
import { controlNames, panesOf, playerTag } from '#components/player/player-props.ts';
import { recordWhole } from '#components/player/use-trace.ts';

type AnySetting = Setting<unknown, never>;

/** A longer default is a map or an island that would fill the table. */
const LONGEST_DEFAULT = 30;

function allowedBy(schema: object): string {
  if ('allowed' in schema) return String(schema.allowed);
  if ('wrapped' in schema) return `${allowedBy(schema.wrapped as object)}, or null`;
  if ('item' in schema) return `a list, each ${allowedBy(schema.item as object)}`;
  if ('options' in schema) return (schema.options as object[]).map(allowedBy).join(', or ');
  return `{ ${Object.keys((schema as { entries: object }).entries).join(', ')} }`;
}

/** `options` are those that decide what the other props may be. */
export function propsTable(
  props: [name: string, setting: AnySetting][],
  options: object = {},
): string {
  const rows = props.map(([name, { schema, default: value, about }]) => {
    const text = JSON.stringify(value);
    const usual =
      value === undefined ? 'required' : text.length > LONGEST_DEFAULT ? 'built in' : `\`${text}\``;
    const allowed = allowedBy(typeof schema === 'function' ? schema(options as never) : schema);
    const meaning = `${allowed[0]!.toUpperCase()}${allowed.slice(1)}${about ? `. ${about}` : ''}`;
    return `| \`${name}\` | ${usual} | ${meaning} |`;
  });
  return ['| Prop | Default | Takes |', '| --- | --- | --- |', ...rows].join('\n');
}

function exampleOf({ name, example }: Declaration<unknown, unknown>): string {
  const id = `my${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const props = Object.entries({ id, title: 'An example', ...example }).map(([prop, value]) =>
    typeof value === 'string' ? `${prop}="${value}"` : `${prop}={${JSON.stringify(value)}}`,
  );
  return `\`\`\`mdx\n<${name} ${props.join(' ')} />\n\`\`\``;
}

function playerFacts(definition: PlayerDefinition<unknown>): string {
  if (definition.sandbox) return 'A sandbox.';
  const trace = recordWhole(
    definition,
    resolveProps(playerTag(definition), definition.example).initial,
  );
  const labels = new Set([
    ...Array.from({ length: trace.length }, (_, step) => trace.event(step).label),
    ...(definition.sources ?? []).flatMap((name) => Object.keys(findSnippet(name).labels)),
  ]);
  const lists = {
    Panes: panesOf(definition),
    Controls: controlNames(definition),
    Labels: [...labels],
  };
  return Object.entries(lists)
    .map(
      ([title, names]) => `${title}: ${names.map((name) => `\`${name}\``).join(', ') || 'none'}.`,
    )
    .join(' ');
}

export function referenceEntry(
  definition: Declaration<unknown, unknown> | PlayerDefinition<unknown>,
): string {
  const declaration = definition as Declaration<unknown, unknown>;
  const table = propsTable(propsOf(declaration), defaultsOf(declaration.options ?? {}));
  const facts = 'run' in definition ? [playerFacts(definition)] : [];
  return [`### ${definition.name}`, definition.about, table, ...facts, exampleOf(declaration)].join(
    '\n\n',
  );
}
