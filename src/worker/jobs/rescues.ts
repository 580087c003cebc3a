import { tryOneSearch } from '#engine/experiments/rescues.ts';
import { experiment } from '../job-kinds.ts';

export default experiment(tryOneSearch);
