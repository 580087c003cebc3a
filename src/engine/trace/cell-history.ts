import { NONE } from './recorder.ts';
import { countUpTo } from './storage.ts';

const CHANGES_PER_CHECKPOINT = 512;

/** Finds the latest change to every cell at any step, starting from the nearest checkpoint. */
export class CellHistory {
  private readonly cellOfStep: Int32Array;
  private readonly changeSteps: Int32Array;
  private readonly checkpoints: Int32Array[] = [];
  private readonly spacing: number;

  constructor(cellOfStep: Int32Array, changeSteps: Int32Array, cellCount: number) {
    this.cellOfStep = cellOfStep;
    this.changeSteps = changeSteps;
    // Never closer than a checkpoint is long, which holds them to four bytes a change.
    this.spacing = Math.max(CHANGES_PER_CHECKPOINT, cellCount);
    const latest = new Int32Array(cellCount).fill(NONE);
    for (let done = 0; done <= changeSteps.length; done += this.spacing) {
      this.checkpoints.push(latest.slice());
      this.apply(latest, done, done + this.spacing);
    }
  }

  /** The steps of those changes, earliest first. */
  latestAt(step: number): Int32Array {
    const changes = countUpTo(this.changeSteps, step);
    const checkpoint = Math.floor(changes / this.spacing);
    const latest = this.checkpoints[checkpoint]!.slice();
    this.apply(latest, checkpoint * this.spacing, changes);
    return latest.filter((change) => change !== NONE).sort();
  }

  private apply(latest: Int32Array, from: number, to: number): void {
    for (const step of this.changeSteps.subarray(from, to)) latest[this.cellOfStep[step]!] = step;
  }
}
