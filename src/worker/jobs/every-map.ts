import { recording } from '../job-kinds.ts';
import { runEveryMap } from '../runs/every-map.ts';

export default recording(runEveryMap);
