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

/** The undo history of the map in one browser tab. Each change is also saved in storage. */
export class MapHistory {
  readonly kept: KeptMaps;
  readonly past: Step[] = [];
  readonly future: Step[] = [];
  /** True while the map comes from a link. Such a map is not saved until the reader changes it. */
  visiting = false;
  now: DrawnMap;
  private gesture = { stroke: false, recorded: false };

  /** The history starts from the last saved map, or from `initial` if no map has been saved. */
  constructor(kept: KeptMaps, initial: DrawnMap) {
    const { rows, cols, map } = kept.list()[0] ?? initial;
    this.kept = kept;
    this.now = { rows, cols, map };
  }

  /** All the changes from now until the next gesture are undone together. */
  beginGesture(stroke: boolean): void {
    this.gesture = { stroke, recorded: false };
  }

  change(map: DrawnMap): void {
    if (sameMap(map, this.now)) return;
    this.record();
    this.moveTo(map, this.gesture.stroke);
  }

  /** Shows a map that is not the reader's work, and leaves the reader's saved map unchanged. */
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

  /**
   * A brush stroke, or a change that only adds cells, replaces the saved map. After any other
   * change, both maps are saved.
   */
  private moveTo(map: DrawnMap, stroke: boolean): void {
    const isVersion = !this.visiting && (stroke || holdsAllOf(map, this.now));
    this.kept.keep(map, isVersion ? this.now : null, Date.now());
    this.now = map;
    this.visiting = false;
  }
}
