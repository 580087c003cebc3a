export interface StageItem {
  kind: 'figure' | 'question' | 'exercise';
  id: string;
  /** A figure's title, or else the id in words. An exercise's real title is in its folder. */
  title: string;
}

const OPENING_TAG = /<([A-Z]\w*)((?:"[^"]*"|='[^']*'|`[^`]*`|\{[^<>]*\}|[^>])*)>/g;

/** Code and comments, in which something like `List<Cell>` is no tag. */
const NOT_TAGS = /```[^]*?```|`[^`\n]*`|\{\/\*[^]*?\*\/\}/g;

function tagsIn(body: string): { name: string; props: string }[] {
  const text = body.replace(NOT_TAGS, (code) =>
    code.startsWith('```') ? '' : code.replaceAll('<', ' '),
  );
  return Array.from(text.matchAll(OPENING_TAG), ([, name, props]) => ({
    name: name!,
    props: props!,
  }));
}

const propOf = (props: string, name: string): string | undefined =>
  new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(props)?.[2];

/** The tags of a stage's text that have an id, in order. */
export function listItems(body: string): StageItem[] {
  return tagsIn(body).flatMap(({ name, props }) => {
    const id = propOf(props, 'id');
    const kind = name === 'Exercise' ? 'exercise' : name === 'Question' ? 'question' : 'figure';
    return id === undefined
      ? []
      : [{ kind, id, title: propOf(props, 'title') ?? id.replaceAll('-', ' ') }];
  });
}

export function requireKnownTags(file: string, body: string, known: string[]): void {
  const unknown = tagsIn(body).find(({ name }) => !known.includes(name));
  if (!unknown) return;
  const tags = known.filter((name) => /^[A-Z]/.test(name)).sort();
  throw new Error(`${file}: there is no tag <${unknown.name}>. Use one of: ${tags.join(', ')}.`);
}

export function countWords(body: string): number {
  return body.replace(OPENING_TAG, ' ').match(/\p{L}[^\s]*/gu)?.length ?? 0;
}
