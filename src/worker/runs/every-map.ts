import type { Tracer } from '#engine/trace/tracer.ts';
import { countCuts, type CutEvent } from '#engine/treasure/every-map.ts';
import { blankMap } from '#engine/treasure/pieces.ts';

export function runEveryMap({ size }: { size: number }, trace: Tracer<CutEvent>): void {
  countCuts(blankMap(size), 0, trace);
}
