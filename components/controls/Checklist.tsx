import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon.tsx';

export interface Check {
  title: string;
  detail: ComponentChildren;
  /** Null when the test was never reached. */
  passed: boolean | null;
}

const LOOKS = {
  true: { icon: 'tick', word: 'passes' },
  false: { icon: 'cross', word: 'fails' },
  null: { icon: 'dash', word: 'not asked' },
} as const;

/** Tests that light up as they pass or fail. */
export function Checklist({ checks }: { checks: Check[] }): JSX.Element {
  return (
    <ol class="checklist">
      {checks.map(({ title, detail, passed }) => {
        const { icon, word } = LOOKS[`${passed}`];
        return (
          <li key={title} data-passed={String(passed)}>
            <Icon name={icon} />
            <b>{title}</b>
            <span>{word}</span>
            <code>{detail}</code>
          </li>
        );
      })}
    </ol>
  );
}
