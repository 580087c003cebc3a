import type { JSX } from 'preact';
import { LANGUAGE_NAMES } from '#languages/registry.ts';
import type { Download } from '#sandbox/client.ts';

/** A language's download. Once all of it has come it starts up, which takes an unknown time. */
export function Loading({ language, share }: Download): JSX.Element {
  const doing = `${share < 1 ? 'Loading' : 'Starting'} ${LANGUAGE_NAMES[language]}`;
  return (
    <>
      {share < 1 ? (
        <progress key="known" aria-label={doing} value={share} />
      ) : (
        <progress aria-label={doing} />
      )}{' '}
      <span>{`${doing}…`}</span>
    </>
  );
}
