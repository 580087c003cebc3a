import type { Tracer } from '#engine/trace/tracer.ts';
import { countCuts } from '#engine/treasure/every-map.ts';
import { blankMap } from '#engine/treasure/pieces.ts';

export function runEveryMap({ size }: { size: number }, trace: Tracer): void {
  countCuts(blankMap(size), 0, trace);
}
