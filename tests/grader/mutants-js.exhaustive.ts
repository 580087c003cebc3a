import { mutantsOf } from './mutants.ts';
import { testMutants } from './mutation.ts';

testMutants('js', mutantsOf);
