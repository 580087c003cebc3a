import { written } from '#grader/judges.ts';
import type { Inputs } from '#grader/protocol.ts';

const LONGEST_ARGUMENT = 36;

/** The call, with the values of its short inputs written in. A picture shows the others. */
export function callText(call: string, inputs: Inputs): string {
  return call.replace(/\w+/g, (name) => {
    if (!Object.hasOwn(inputs, name)) return name;
    const text = written(inputs[name]);
    const isPictured = inputs.ocean !== undefined && typeof inputs[name] === 'object';
    return isPictured || text.length > LONGEST_ARGUMENT ? name : text;
  });
}
