import { recording } from '../job-kinds.ts';
import { runArchipelago } from '../runs/archipelago.ts';

export default recording(runArchipelago);
