// A board's layers as plain data, which the page describes and a Worker paints.

/** What the style sheets say about a shape. Its lengths are in cells. */
export interface Look {
  fill: string | null;
  stroke: string | null;
  line: Pick<CanvasPathDrawingStyles, 'lineWidth' | 'lineCap' | 'lineJoin'>;
  dashes: number[];
  /** Its own opacity, and that of the groups round it. */
  opacity: number;
  /** Text is set in the canvas's pixels, since browsers round a size of less than one. */
  font: string;
  /** How far text is moved down, to centre it. */
  lowered: number;
}

export type Mark = { look: Look } & ({ path: string } | { label: string; x: number; y: number });

/** The size of the canvas, the cell at its top left corner, and its pixels to a cell. */
export interface View {
  width: number;
  height: number;
  left: number;
  top: number;
  scale: number;
}

export interface Picture {
  view: View;
  marks: Mark[];
}
