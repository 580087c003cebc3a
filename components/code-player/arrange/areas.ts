// Divides a player's area among the panes that are shown.

/** A pane, or a row or column of parts. */
export interface Part {
  /** A pane's name, or a name for the group. */
  name: string;
  /** In proportion to the parts beside it. */
  size: number;
  isColumn?: boolean;
  parts?: Part[];
}

/** In hundredths of the whole area. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Side {
  /** Its key in an arrangement's sizes. */
  key: string;
  size: number;
  panes: string[];
}

/** The line between two neighbours. */
export interface Border {
  before: Side;
  after: Side;
  /** Whether one is above the other. */
  isColumn: boolean;
  /** The area of both together. */
  area: Area;
}

export interface Division {
  areas: Map<string, Area>;
  borders: Border[];
}

export const WHOLE: Area = { left: 0, top: 0, width: 100, height: 100 };

/** A pane that is not shown gives its room to its neighbours. `sizes` overrule those of the plan. */
export function divide(plan: Part, shown: string[], sizes: Record<string, number>): Division {
  const areas = new Map<string, Area>();
  const borders: Border[] = [];
  const panesIn = ({ name, parts }: Part): string[] =>
    parts?.flatMap(panesIn) ?? shown.filter((pane) => pane === name);

  function place({ name, parts, isColumn = false }: Part, area: Area): void {
    if (!parts) {
      areas.set(name, area);
      return;
    }
    const sides = parts
      .map((part) => {
        const key = `${plan.name}.${part.name}`;
        return { part, key, size: sizes[key] ?? part.size, panes: panesIn(part) };
      })
      .filter(({ panes }) => panes.length > 0);
    const total = sides.reduce((sum, { size }) => sum + size, 0);
    const [start, length] = isColumn ? (['top', 'height'] as const) : (['left', 'width'] as const);
    const slice = (from: number, size: number): Area => ({
      ...area,
      [start]: area[start] + (area[length] * from) / total,
      [length]: (area[length] * size) / total,
    });
    let from = 0;
    for (const [index, before] of sides.entries()) {
      place(before.part, slice(from, before.size));
      const after = sides[index + 1];
      if (after)
        borders.push({ before, after, isColumn, area: slice(from, before.size + after.size) });
      from += before.size;
    }
  }

  place(plan, WHOLE);
  return { areas, borders };
}

/** How much of their room the first of two neighbours has, in hundredths. */
export function shareOf({ before, after }: Border): number {
  return (100 * before.size) / (before.size + after.size);
}

/** An area as the custom properties that place an element. */
export function styleOf({ left, top, width, height }: Area): Record<string, string> {
  const lengths = Object.entries({ left, top, width, height });
  return Object.fromEntries(
    lengths.map(([name, length]) => [`--area-${name}`, `${Number(length.toFixed(2))}%`]),
  );
}
