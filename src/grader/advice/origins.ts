// Where a wrong answer came from, when the recording cannot say what the mistake was.
import { isChange } from '#recording/contents.ts';
import { AT, GLOBALS, LINE, SET, TEST } from '#recording/ops.ts';
import type { Site } from '#recording/recording.ts';
import { isSame } from '../values.ts';
import { code, listed } from '../words.ts';
import { wrongArguments } from './arguments.ts';
import type { Event, Evidence } from './evidence.ts';
import { madeRecursiveCall } from './rules.ts';
import type { Fact, Scene } from './scene.ts';
import { TRAPS } from './traps.ts';

const MOST_QUOTED_CALLS = 2;

const isIn = ({ loop }: Site, { from, to }: Site): boolean =>
  loop !== undefined && loop[0] <= from && to <= loop[1];

const quote = (evidence: Evidence, site: Site): string =>
  `${site.line}, ${code(evidence.source(site))}`;

function afterTest(evidence: Evidence, test: Event | undefined): string {
  if (!test) return '';
  return `, after ${code(evidence.source(evidence.site(test)))} was ${test.b ? 'true' : 'false'}`;
}

/** The condition that was tested just before a statement, with no other statement between them. */
function guardOf({ evidence, all }: Scene, site: Site, { at, step }: Event): Event | undefined {
  const last = all.findLast(
    (event) =>
      event.at < at &&
      [TEST, LINE, AT].includes(event.op) &&
      !(site.from <= evidence.site(event).from && evidence.site(event).to <= site.to),
  );
  const { trace } = evidence.replay;
  const isOwn = last?.op === TEST && trace.event(last.step).call === trace.event(step).call;
  return isOwn && !evidence.site(last).loop ? last : undefined;
}

function valuesIn({ evidence, call }: Scene, text: string, step: number): string {
  const values = evidence.variablesIn(text, step, call);
  return values && ` By then ${values}.`;
}

function describeChange(scene: Scene, change: Event | null | undefined): ReturnType<Fact> {
  const { evidence } = scene;
  const site = change && evidence.statementOf(change);
  if (!change || !site) return null;
  const guard = afterTest(evidence, guardOf(scene, site, change));
  const text = `The last change to it was on line ${quote(evidence, site)}${guard}.`;
  return { text, step: change.step };
}

const wrongData: Fact = (scene) => {
  const { evidence, blame, call } = scene;
  const { replay, parameters } = evidence;
  if (!blame.fault.place) return null;
  const { input, path } = blame.fault.place;
  const root =
    input === null
      ? replay.resultOf(call)!.value
      : replay.argumentsOf(call)[parameters.indexOf(input)];
  if (root === undefined || (input !== null && !evidence.isPassed(call, blame.wanted.inputs)))
    return null;
  const change = evidence.lastChange(call, root, path);
  return change || input === null ? describeChange(scene, change) : { text: 'No line changed it.' };
};

/** For a task that is judged by what a call does to data that was there before. */
const lastEffect: Fact = (scene) => {
  const { evidence, own, all, call, blame } = scene;
  if (!evidence.rules.result) return null;
  const { objects } = evidence.replay.heap;
  const start = evidence.replay.opsOf(call.start + 1, 1)[0]!.at;
  const change = all.findLast(
    ({ op, a, at }) =>
      isChange(op) && at > start && objects[a]!.born < start && objects[a]!.kind !== 'variables',
  );
  if (change) return describeChange(scene, change);
  if (!isSame(blame.answer.inputs, blame.wanted.inputs))
    return { text: 'Does it write outside the data that it was given?' };
  const test = own.findLast(({ op }) => op === TEST);
  return { text: `It ended with nothing changed${afterTest(evidence, test)}.` };
};

/** Where a variable that is returned by itself was last set, if that was not its first value. */
function lastSet({ evidence, own, exit }: Scene): string {
  const name = /^return (\w+)$/.exec(evidence.source(exit))?.[1];
  const sets = own.filter(({ op, b }) => op === SET && evidence.plain(b, 0) === name);
  const site = sets.length > 1 && evidence.assignmentOf(sets.at(-1)!);
  return site ? ` ${code(name!)} last changed on line ${quote(evidence, site)}.` : '';
}

const decidingLine: Fact = (scene) => {
  const { evidence, own, call, path, exit } = scene;
  const loop = path.findLast((head) => isIn(head, exit));
  // A condition in a loop or a callback that has since ended decided nothing about this line.
  const last = own.findLast(({ op }) => op === TEST);
  const isOver = (test: Event): boolean =>
    evidence.replay.trace.event(test.step).call !== call.id ||
    path.some((head) => isIn(head, evidence.site(test)) && !isIn(head, exit));
  const test = last && !isOver(last) ? last : undefined;
  const source = [exit, ...(test ? [evidence.site(test)] : [])].map((at) => evidence.source(at));
  const where = loop ? `, from inside the loop on line ${loop.line}` : '';
  const data = lastSet(scene) || valuesIn(scene, source.join(' '), call.end);
  return {
    text: `Line ${quote(evidence, exit)}, gave that answer${where}${afterTest(evidence, test)}.${data}`,
  };
};

/** The first that holds is said. The last always does. */
export const SOURCES = [wrongData, lastEffect, decidingLine];

const trustedCalls: Fact = ({ evidence, call, blame: { trusted } }) => {
  if (trusted.length === 0) return null;
  const opening = trusted.length === 1 ? 'Its recursive call was' : 'Its recursive calls were';
  const isTold = trusted.every((inner) => evidence.describe(inner) !== evidence.describe(call));
  if (trusted.length > MOST_QUOTED_CALLS || !isTold)
    return {
      text: `${opening} right, for the data that ${trusted.length === 1 ? 'it was' : 'they were'} given.`,
    };
  const gave = trusted.map((inner) => {
    const { value, step } = evidence.replay.resultOf(inner)!;
    return `${evidence.describe(inner)} gave ${evidence.show(value, step)}`;
  });
  return { text: `${opening} right: ${listed(gave)}.` };
};

const noRecursiveCall: Fact = ({ evidence, depth, blame: { fault } }) =>
  evidence.rules.recursive &&
  depth > 1 &&
  (!fault.place || fault.place.input !== null) &&
  !madeRecursiveCall(evidence)
    ? { text: 'In this run, it made no recursive call.' }
    : null;

const tooManyArguments: Fact = ({ evidence, path }) => {
  const text = wrongArguments(
    evidence,
    path.map(({ line }) => line),
    true,
  );
  return text ? { text } : null;
};

const brokeOut: Fact = (scene) => {
  const { evidence, all } = scene;
  const event = all.findLast(
    (event) => evidence.isPosition(event) && evidence.source(evidence.site(event)) === 'break',
  );
  const site = event && evidence.site(event);
  if (!site) return null;
  const guard = afterTest(evidence, guardOf(scene, site, event));
  return { text: `The \`break\` on line ${site.line} ran${guard}.` };
};

/** A variable of a waiting call that a call below it wrote to. */
const sharedVariable: Fact = ({ evidence, own, call, blame }) => {
  const isWrite = ({ op, a }: Event): boolean => op === SET && a === GLOBALS;
  const written = own.filter(isWrite).map(({ b }) => b);
  for (const inner of blame.fault.place?.input ? [] : evidence.innerCalls(call)) {
    const event = [...evidence.events(inner.start, inner.end)].find(
      (event) => isWrite(event) && written.includes(event.b),
    );
    if (!event) continue;
    const text = `All the calls share one ${code(String(evidence.plain(event.b, 0)))}, and ${evidence.describe(inner)} changed it while this call waited. Should each call have its own?`;
    return { text };
  }
  return null;
};

/** All that hold are said. */
export const CIRCUMSTANCES = [
  trustedCalls,
  noRecursiveCall,
  tooManyArguments,
  brokeOut,
  sharedVariable,
  ...TRAPS,
];
