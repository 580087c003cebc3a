// The second part of the registry. It is apart from the first so that it loads only with the drills.
import type { DrillWriter } from './drill-writer.ts';
import java from './java/drills.ts';
import js from './js/drills.ts';
import python from './python/drills.ts';
import type { PerLanguage } from './registry.ts';

export const DRILL_WRITERS: PerLanguage<DrillWriter> = { js, python, java };
