import { drawBothWays } from '#engine/experiments/treasure.ts';
import { experiment } from '../job-kinds.ts';

export default experiment(drawBothWays);
