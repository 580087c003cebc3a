import { requireWhole } from '../arguments.ts';
import type { Random } from '../random/random.ts';
import { cellsOf, PIT, WATER, withCells, type Ocean } from './ocean.ts';

/** A copy of the ocean in which `percent` of the water, to the nearest cell, has become pits. */
export function sprinklePits(ocean: Ocean, percent: number, random: Random): Ocean {
  requireWhole('percent', percent, 0, 100);
  const water = cellsOf(ocean, WATER);
  random.shuffle(water);
  return withCells(ocean, water.slice(0, Math.round((water.length * percent) / 100)), PIT);
}
