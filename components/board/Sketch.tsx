import type { ComponentChildren, JSX, Ref } from 'preact';
import './board.css';

interface Props {
  label: string;
  /** The part of the plane to show: x, y, width and height. */
  view: [number, number, number, number];
  svg?: Ref<SVGSVGElement>;
  children: ComponentChildren;
}

/** A diagram that is sized and saved like a board, but has no cells. */
export function Sketch({ label, view, svg, children }: Props): JSX.Element {
  return (
    <div
      class="board sketch"
      role="img"
      aria-label={label}
      style={{ '--across': view[2], '--down': view[3] }}
    >
      <svg viewBox={view.join(' ')} {...(svg && { ref: svg })}>
        {children}
      </svg>
    </div>
  );
}
