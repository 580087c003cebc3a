import { runner } from './runner.ts';

export default () => runner;
