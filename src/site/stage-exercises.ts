// Reads the small exercises that are written inside a stage.
import { runInNewContext } from 'node:vm';
import { mdxToMdast, type MdxJsxFlowElement } from 'satteri';
import { flatten } from './stage-items.ts';

function propsOf({ attributes }: MdxJsxFlowElement, file: string): Record<string, unknown> {
  const props = attributes.flatMap((prop): [string, unknown][] => {
    if (!('name' in prop)) return [];
    const { name, value } = prop;
    if (!value || typeof value === 'string') return [[name, value ?? true]];
    try {
      return [[name, JSON.parse(runInNewContext(`JSON.stringify(${value.value}\n)`) as string)]];
    } catch (cause) {
      throw new Error(`${file}: in an <Exercise>, ${name} must be plain data, written out.`, {
        cause,
      });
    }
  });
  return Object.fromEntries(props);
}

/** Each `<Exercise>` that has a `call`, as its id and its plan. A fence is ```js starter, or solution. */
export function exercisesIn(file: string, text: string): [id: string, plan: unknown][] {
  if (!/<Exercise\b[^]*\bcall=/.test(text)) return [];
  return flatten(mdxToMdast(text.replace(/^\uFEFF?---[^]*?\n---/, '')))
    .filter((node) => node.type === 'mdxJsxFlowElement')
    .filter((tag) => tag.name === 'Exercise')
    .flatMap((tag) => {
      const { id, ...plan } = propsOf(tag, file);
      if (!('call' in plan)) return [];
      for (const node of flatten(tag)) {
        if (node.type !== 'code') continue;
        const language = node.lang ?? '';
        plan[language] = { ...(plan[language] as object), [node.meta ?? '']: node.value };
      }
      return [[String(id), plan] as [string, unknown]];
    });
}
