import type { Way } from '#engine/xonix/play.ts';

/** The arrows that are held, by key or by finger. */
export class Steering {
  private readonly held = new Set<Way>();
  /** A press that no tick has handled yet. It counts even if the key is released before that tick. */
  private tapped: Way | null = null;

  press(way: Way): void {
    if (!this.held.has(way)) this.tapped = way;
    this.held.add(way);
  }

  release(way: Way): void {
    this.held.delete(way);
  }

  releaseAll(): void {
    this.held.clear();
    this.tapped = null;
  }

  holds(way: Way): boolean {
    return this.held.has(way);
  }

  /** The input for one tick. The player moves only while exactly one arrow is held. */
  next(): Way | 'wait' {
    const ways = this.held.size > 0 ? [...this.held] : [this.tapped];
    this.tapped = null;
    return (ways.length === 1 ? ways[0] : null) ?? 'wait';
  }
}
