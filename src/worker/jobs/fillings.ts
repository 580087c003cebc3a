import { fillAtRandom } from '#engine/experiments/packing.ts';
import { makeOcean } from '#engine/grid/ocean.ts';
import { experiment } from '../job-kinds.ts';

export default experiment(
  ({ size }: { size: number }, random) => fillAtRandom(makeOcean(20, 30), size, random).length,
);
