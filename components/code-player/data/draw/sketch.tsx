// Collects the lines and the words of a picture of nodes, and the box that holds them all.
import type { ComponentChildren, JSX } from 'preact';
import type { Point } from '#engine/coast/geometry.ts';
import { curve, headOf, LINE, Note, widthOf } from '../parts.tsx';

const pathsOf = (paths: Map<string, string>): JSX.Element[] =>
  [...paths].map(([look, d]) => <path key={look} class={look} d={d} />);

export class Sketch {
  /** What its marks stand for. */
  readonly notes = new Set<string>();
  left = Infinity;
  right = -Infinity;
  top = Infinity;
  bottom = -Infinity;
  /** Lines of one look are one path, which is much quicker to draw. */
  private readonly lines = new Map<string, string>();
  private readonly heads = new Map<string, string>();
  private readonly words: JSX.Element[] = [];

  include([x, y]: Point, width: number, height: number): void {
    this.left = Math.min(this.left, x - width / 2);
    this.right = Math.max(this.right, x + width / 2);
    this.top = Math.min(this.top, y - height / 2);
    this.bottom = Math.max(this.bottom, y + height / 2);
  }

  write(text: string, at: Point, look = 'note'): void {
    if (!text) return;
    this.include(at, widthOf(text), LINE);
    this.words.push(
      <Note class={`${look} halo-text`} x={at[0]} y={at[1] + 4}>
        {text}
      </Note>,
    );
  }

  line(look: string, points: Point[]): void {
    this.lines.set(look, (this.lines.get(look) ?? '') + curve(points));
  }

  arrow(look: string, points: Point[]): void {
    this.line(look, points);
    this.heads.set(`${look} head`, (this.heads.get(`${look} head`) ?? '') + headOf(points));
  }

  /** Heads come last, so that no name hides which way an arrow goes. */
  picture(nodes: ComponentChildren): JSX.Element {
    return (
      <g transform={`translate(${-this.left} ${-this.top})`}>
        <g>{pathsOf(this.lines)}</g>
        <g>{nodes}</g>
        <g>{this.words}</g>
        <g>{pathsOf(this.heads)}</g>
      </g>
    );
  }
}
