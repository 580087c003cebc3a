export interface StageItem {
  kind: 'figure' | 'question' | 'exercise';
  id: string;
  /** A figure's title, or a question's first words. An exercise's title is in its folder. */
  title: string;
}

const OPENING_TAG = /<([A-Z]\w*)((?:"[^"]*"|`[^`]*`|\{[^<>]*\}|[^>])*)>/g;

/** The tags of a stage's text that have an id, in order. */
export function listItems(body: string): StageItem[] {
  return Array.from(body.matchAll(OPENING_TAG)).flatMap(
    ({ 0: tag, 1: name, 2: props = '', index }): StageItem[] => {
      const id = /\sid="([^"]*)"/.exec(props)?.[1];
      if (id === undefined) return [];
      if (name === 'Exercise') return [{ kind: 'exercise', id, title: id }];
      if (name !== 'Question')
        return [{ kind: 'figure', id, title: /\stitle="([^"]*)"/.exec(props)?.[1] ?? id }];
      const [prompt = ''] = body
        .slice(index + tag.length)
        .trim()
        .split('\n');
      return [
        {
          kind: 'question',
          id,
          title: prompt.replace(/<\/?\w+[^>]*>/g, '').replace(/\b_|_\b/g, ''),
        },
      ];
    },
  );
}

export function countWords(body: string): number {
  return body.replace(OPENING_TAG, ' ').match(/\p{L}[^\s]*/gu)?.length ?? 0;
}
