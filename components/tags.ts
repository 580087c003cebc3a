import Heading2 from '#components/prose/markdown/Heading2.astro';
import Heading3 from '#components/prose/markdown/Heading3.astro';
import Link from '#components/prose/markdown/Link.astro';

const files = import.meta.glob<unknown>(['./prose/*.astro', './widgets/*/*/*.astro'], {
  import: 'default',
  eager: true,
});

const nameOf = (path: string): string => /(\w+)\.astro$/.exec(path)![1]!;

/** What a stage may write with no import: each file above, under its own name. */
export const TAGS: Record<string, unknown> = {
  ...Object.fromEntries(Object.entries(files).map(([path, tag]) => [nameOf(path), tag])),
  a: Link,
  h2: Heading2,
  h3: Heading3,
};
