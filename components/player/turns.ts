const FRAME_MS = 1000 / 60;

/** A machine is strained once it has fallen this far behind. No one frame counts for over a third. */
const STRAINED_FROM_MS = 60;

/** A rest is this many times as long as the frame before it overran, so that few frames are lost. */
const REST_PER_OVERRUN = 20;
const LONGEST_REST_MS = 3000;

/** Decides in which frames the parts of a hurried player are drawn. Times are in milliseconds. */
export class Turns {
  taken = 0;
  /** Once true it stays so, as the relief that it brings would otherwise end it. */
  strained = false;
  private readonly parts: number;
  private behind = 0;
  private restUntil = 0;

  constructor(parts: number) {
    this.parts = parts;
  }

  /**
   * Begins a frame, and says whether any part is drawn in it. As a rule one is. While the board is
   * `onCanvas`, a frame with none is far cheaper, so all are drawn together and then rest.
   */
  take(now: number, onCanvas: boolean): boolean {
    if (onCanvas && now < this.restUntil) return false;
    // The next frame may begin before this one's cost is heard.
    this.restUntil = now + LONGEST_REST_MS;
    this.taken += onCanvas ? this.parts : 1;
    return true;
  }

  /** How many turns a part has had. */
  hadBy(part: number): number {
    return Math.floor((this.taken + part) / this.parts);
  }

  /** Hears how long a frame that drew a part took, from its script to its painting. */
  painted(began: number, now: number): void {
    const overrun = now - began - FRAME_MS;
    this.behind = Math.max(0, this.behind + Math.min(overrun, STRAINED_FROM_MS / 3));
    this.strained ||= this.behind >= STRAINED_FROM_MS;
    this.restUntil = now + Math.min(overrun * REST_PER_OVERRUN, LONGEST_REST_MS);
  }
}
