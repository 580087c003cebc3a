import type { Dialect } from './dialect.ts';
import { fromFolders } from './registry.ts';

/** They load with the checker. */
export const DIALECTS = fromFolders(
  import.meta.glob<Dialect>('./*/dialect.ts', { import: 'default', eager: true }),
  'dialect.ts',
);
