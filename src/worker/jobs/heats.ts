import { runHeat } from '#engine/experiments/sandbars.ts';
import { experiment } from '../job-kinds.ts';

export default experiment(runHeat);
