import { recording } from '../job-kinds.ts';
import { runGrowth } from '../runs/growth.ts';

export default recording(runGrowth);
