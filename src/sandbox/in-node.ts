// The same runners, for the build and the tests.
import { fromFolders, type Language } from '#languages/registry.ts';
import type { Runner } from '#recording/recording.ts';

const STARTS = fromFolders(
  import.meta.glob<() => Runner | Promise<Runner>>('../languages/*/in-node.ts', {
    import: 'default',
    eager: true,
  }),
  'in-node.ts',
);

const started: Partial<Record<Language, Runner | Promise<Runner>>> = {};

export const runnerInNode: Runner = {
  run: async (job, onPart) =>
    (await (started[job.language] ??= STARTS[job.language]())).run(job, onPart),
};
