import { trappedPath } from '#engine/experiments/sandbars.ts';
import { experiment } from '../job-kinds.ts';

export default experiment(
  ({ endless }: { endless: boolean }, random) => trappedPath(endless, random).length - 1,
);
