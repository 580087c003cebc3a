import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';

// The front matter is checked in site/stage-list.ts, with the same schemas as props and links.
export const collections = {
  stages: defineCollection({
    loader: glob({
      base: './content/stages',
      pattern: '*.mdx',
      generateId: ({ entry }) => entry.replace(/\.mdx$/, ''),
    }),
  }),
};
