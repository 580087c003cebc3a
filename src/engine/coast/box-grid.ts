import type { Point } from './geometry.ts';

/**
 * Finds the shapes whose boxes overlap, without comparing every pair. Each box is filed under the
 * squares of a grid that it covers. The squares are hashed, so empty sea costs no memory.
 */
export class BoxGrid {
  private readonly boxes: Float64Array;
  private readonly perUnit: number;
  private readonly firstEntry: Int32Array;
  private readonly nextEntry: number[] = [];
  private readonly shapeOfEntry: number[] = [];

  /** `side` is that of a square, and should be about the size of a shape. */
  constructor(shapes: number, side: number) {
    this.boxes = new Float64Array(shapes * 4);
    this.perUnit = 1 / side;
    this.firstEntry = new Int32Array(2 ** Math.ceil(Math.log2(shapes * 4))).fill(-1);
  }

  /** Files a triangle, or a segment if `c` is left out, under a number below `shapes`. */
  add(shape: number, a: Point, b: Point, c = a): void {
    const { boxes, perUnit, firstEntry } = this;
    const left = (boxes[shape * 4] = Math.min(a[0], b[0], c[0]));
    const top = (boxes[shape * 4 + 1] = Math.min(a[1], b[1], c[1]));
    const right = (boxes[shape * 4 + 2] = Math.max(a[0], b[0], c[0]));
    const bottom = (boxes[shape * 4 + 3] = Math.max(a[1], b[1], c[1]));
    for (let x = Math.floor(left * perUnit); x <= right * perUnit; x++) {
      for (let y = Math.floor(top * perUnit); y <= bottom * perUnit; y++) {
        const slot = this.slotOf(x, y);
        this.nextEntry.push(firstEntry[slot]!);
        firstEntry[slot] = this.shapeOfEntry.push(shape) - 1;
      }
    }
  }

  /** The other shapes whose boxes meet this one's, once each. */
  near(shape: number): number[] {
    const { boxes, perUnit } = this;
    const left = boxes[shape * 4]!;
    const top = boxes[shape * 4 + 1]!;
    const right = boxes[shape * 4 + 2]!;
    const bottom = boxes[shape * 4 + 3]!;
    const found: number[] = [];
    for (let x = Math.floor(left * perUnit); x <= right * perUnit; x++) {
      for (let y = Math.floor(top * perUnit); y <= bottom * perUnit; y++) {
        for (
          let entry = this.firstEntry[this.slotOf(x, y)]!;
          entry !== -1;
          entry = this.nextEntry[entry]!
        ) {
          const other = this.shapeOfEntry[entry]!;
          const at = other * 4;
          const apart =
            boxes[at]! > right ||
            boxes[at + 1]! > bottom ||
            boxes[at + 2]! < left ||
            boxes[at + 3]! < top;
          if (!apart && other !== shape && !found.includes(other)) found.push(other);
        }
      }
    }
    return found;
  }

  private slotOf(x: number, y: number): number {
    return (Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663)) & (this.firstEntry.length - 1);
  }
}
