import type { Ending } from '#sandbox/recording/recording.ts';
import { code, listed } from '../words.ts';
import { wrongArguments } from './arguments.ts';
import type { Evidence } from './evidence.ts';
import type { Advice } from './advice.ts';

/** The helpers that are called on a line. An error inside one of them is reported there. */
function helpersOn({ replay, rules }: Evidence, line: number): string[] {
  const names = replay.recording.sites.filter((site) => site.line === line);
  return rules.helpers
    .filter(({ name }) => names.some(({ callee }) => callee === name))
    .map(({ name }) => name);
}

export function explainError(evidence: Evidence): Advice {
  const { replay, rules, name } = evidence;
  const { ending, code: source, functions, full } = replay.recording;
  const { line, message, inGiven } = ending as Extract<Ending, { message: string }>;
  const [step, said] = [replay.finalStep(), code(message, 200)];
  if (line === null) {
    const asked = [rules.prepare, rules.call, rules.result].flatMap((part) =>
      part ? [code(part)] : [],
    );
    const isMissing = !functions.some((info) => info.name === name);
    const text = `The checker runs ${listed(asked)}, and that failed: ${said}.`;
    return { text: isMissing ? `${text} Is there a function called ${code(name)}?` : text, step };
  }
  const call = full ? undefined : replay.trace.stackAt(step).at(-1);
  const where = call && replay.functionOf(call).name ? `, in ${evidence.describe(call)}` : '';
  const opening = `It stopped with an error on line ${line}${where}: ${said}.`;
  const miscounted = wrongArguments(evidence, [line], true);
  if (miscounted) return { text: `${miscounted} ${opening}`, step };

  const site = replay.siteAt(step);
  const statement = site?.line === line ? evidence.source(site) : source.split('\n')[line - 1]!;
  const values = full ? '' : evidence.variablesIn(statement, step);
  const signatures = helpersOn(evidence, line).map((helper) =>
    code(/\w+\(.*\)/.exec(rules.helpers.find((known) => known.name === helper)!.code)![0]),
  );
  const parts = [
    opening,
    values && `At that moment ${values}.`,
    inGiven &&
      signatures.length > 0 &&
      `The error arose inside a helper, and that line calls ${listed(signatures)}. Does it pass what is needed?`,
  ];
  return { text: parts.filter(Boolean).join(' '), step };
}
