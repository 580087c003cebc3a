import { recording } from '../job-kinds.ts';
import { runRace } from '../runs/race.ts';

export default recording(runRace);
