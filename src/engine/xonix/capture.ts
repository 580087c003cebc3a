import { sameCell, type Cell } from '../grid/cell.ts';

export function holdsEnemy(region: readonly Cell[], enemies: readonly Cell[]): boolean {
  return region.some((cell) => enemies.some((enemy) => sameCell(enemy, cell)));
}

/** The index of the smallest region with no enemy, and among equals the latest. */
export function chooseCapture(regions: readonly Cell[][], enemies: readonly Cell[]): number | null {
  if (regions.length < 2) return null;
  let best: number | null = null;
  for (const [index, region] of regions.entries()) {
    if (holdsEnemy(region, enemies)) continue;
    if (best === null || region.length <= regions[best]!.length) best = index;
  }
  return best;
}
