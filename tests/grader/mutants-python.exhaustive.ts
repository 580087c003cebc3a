import { lezerMutantsOf } from './lezer-mutants.ts';
import { testMutants } from './mutation.ts';

testMutants('python', lezerMutantsOf);
