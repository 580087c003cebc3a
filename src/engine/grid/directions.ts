// Row and column offsets, in scan order. The four are up, left, right and down.
export const DR4: readonly number[] = [-1, 0, 0, 1];
export const DC4: readonly number[] = [0, -1, 1, 0];

export const DR8: readonly number[] = [-1, -1, -1, 0, 0, 1, 1, 1];
export const DC8: readonly number[] = [-1, 0, 1, -1, 1, -1, 0, 1];

for (const offsets of [DR4, DC4, DR8, DC8]) Object.freeze(offsets);

/** The steps, down and across, to the cells that share only a corner. */
export const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;
