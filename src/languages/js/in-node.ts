import { machineInNode } from '#sandbox/quickjs/in-node.ts';
import { JavaScriptRunner } from './runner.ts';

export default function start(): JavaScriptRunner {
  return new JavaScriptRunner(machineInNode());
}
