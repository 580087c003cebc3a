import { WATER } from '#engine/grid/ocean.ts';
import { sameMap, type DrawnMap, type KeptMaps } from '#state/kept-maps.ts';
import { oceanOf } from '#worker/runs/growth.ts';

const MOST_UNDOS = 100;

interface Step {
  map: DrawnMap;
  /** Whether a stroke lies between this map and the next. */
  stroke: boolean;
}

function holdsAllOf(map: DrawnMap, other: DrawnMap): boolean {
  const ocean = oceanOf(map);
  return oceanOf(other).every((values, row) =>
    values.every((value, col) => value === WATER || ocean[row]?.[col] === value),
  );
}

/** What one tab has done to its map. It can be undone, and each result is kept. */
export class MapHistory {
  readonly kept: KeptMaps;
  readonly past: Step[] = [];
  readonly future: Step[] = [];
  /** True while the map is a link's, which is not kept until it is changed. */
  visiting = false;
  now: DrawnMap;
  private gesture = { stroke: false, recorded: false };

  /** `initial` stands until something has been kept. */
  constructor(kept: KeptMaps, initial: DrawnMap) {
    const { rows, cols, map } = kept.list()[0] ?? initial;
    this.kept = kept;
    this.now = { rows, cols, map };
  }

  /** All that changes until the next gesture is undone together. */
  beginGesture(stroke: boolean): void {
    this.gesture = { stroke, recorded: false };
  }

  change(map: DrawnMap): void {
    if (sameMap(map, this.now)) return;
    this.record();
    this.moveTo(map, this.gesture.stroke);
  }

  /** Shows a map that is not the reader's work, and leaves theirs as it is kept. */
  visit(map: DrawnMap): void {
    if (sameMap(map, this.now)) return;
    this.record();
    this.now = map;
    this.visiting = true;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private record(): void {
    if (this.gesture.recorded) return;
    this.gesture.recorded = true;
    this.past.push({ map: this.now, stroke: this.gesture.stroke });
    if (this.past.length > MOST_UNDOS) this.past.shift();
    this.future.length = 0;
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ map: this.now, stroke: step.stroke });
    this.beginGesture(false);
    this.moveTo(step.map, step.stroke);
  }

  /** Only the brush, or a change that adds, makes a new version. After any other, both maps are kept. */
  private moveTo(map: DrawnMap, stroke: boolean): void {
    const isVersion = !this.visiting && (stroke || holdsAllOf(map, this.now));
    this.kept.keep(map, isVersion ? this.now : null, Date.now());
    this.now = map;
    this.visiting = false;
  }
}
