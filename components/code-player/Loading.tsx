import type { JSX } from 'preact';

/** Python's download, as a share from 0 to 1. At 1 it is starting up, which takes an unknown time. */
export function Loading({ share }: { share: number }): JSX.Element {
  return (
    <>
      {share < 1 ? (
        <progress key="known" aria-label="Loading Python" value={share} />
      ) : (
        <progress aria-label="Starting Python" />
      )}{' '}
      <span>{share < 1 ? 'Loading Python…' : 'Starting Python…'}</span>
    </>
  );
}
