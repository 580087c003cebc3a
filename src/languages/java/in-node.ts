import { machineInNode } from '#sandbox/quickjs/in-node.ts';
import { JavaRunner } from './runner.ts';

export default function start(): JavaRunner {
  return new JavaRunner(machineInNode());
}
