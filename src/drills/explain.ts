// Finds where an answer and the run part. It says what the run shows, and no more.
import type { Language } from '#languages/registry.ts';
import { callText, type Drill } from './drill.ts';
import type { Place } from './place.ts';
import type { Reading } from './read-answer.ts';
import type { Run, RunCall } from './run.ts';
import { DRILL_WRITERS } from '#languages/drill-writers.ts';

export interface Explanation {
  text: string;
  place: Place;
}

/** Each gives code, in backticks. */
interface Words {
  call: (call: RunCall) => string;
  value: (value: number | string | boolean) => string;
}

const depthOf = ({ parent }: RunCall): number => (parent ? depthOf(parent) + 1 : 1);
const isLeaf = ({ children }: RunCall): boolean => children.length === 0;
const startOf = ({ id }: RunCall): Place => ({ at: 'start', index: id });
const endOf = ({ id }: RunCall): Place => ({ at: 'end', index: id });

function explainResult(
  { calls }: Run,
  given: number | string | boolean,
  say: Words,
): Explanation | null {
  const first = calls[0]!;
  if (given === first.result) return null;
  const [inner] = calls
    .filter(({ result }) => result === given)
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (inner)
    return {
      text: `${say.value(given)} is what the inner call ${say.call(inner)} returns. That goes back to ${say.call(inner.parent!)}, which has not finished. Step on to see what becomes of it.`,
      place: endOf(inner),
    };
  const base = calls.find(isLeaf)!;
  const isReversed =
    typeof given === 'string' && given.split('').reverse().join('') === first.result;
  const opening = isReversed
    ? 'You have the right characters, in the opposite order.'
    : `It does not return ${say.value(given)}.`;
  return {
    text: `${opening} The first call to finish is ${say.call(base)}, which returns ${say.value(base.result!)} to ${say.call(base.parent!)}. Step on from there, and check each result against your own.`,
    place: endOf(base),
  };
}

function explainOutput({ printed }: Run, given: string[], say: Words): Explanation | null {
  const index = printed.findIndex(({ text }, at) => text !== given[at]);
  if (index === -1) {
    if (given.length === printed.length) return null;
    return {
      text: `Your first ${printed.length} lines are right, but nothing more is printed. The last comes from ${say.call(printed.at(-1)!.by)}.`,
      place: { at: 'print', index: printed.length - 1 },
    };
  }
  const { text, by, after } = printed[index]!;
  const isReversed = [...given].reverse().join() === printed.map((line) => line.text).join();
  const opening = isReversed
    ? 'You have the right lines, in the opposite order. '
    : (['', 'Your first line is right. '][index] ?? `Your first ${index} lines are right. `);
  const which = index === 0 ? 'The first line printed' : 'The next line printed';
  const line =
    index < given.length
      ? `${which} is \`${text}\`, not \`${given[index]!}\`.`
      : `But there is more: the next is \`${text}\`.`;
  const when = after
    ? `, once its call to ${say.call(after)} has returned`
    : isLeaf(by)
      ? ', and makes no call of its own'
      : `, before it calls ${say.call(by.children[0]!)}`;
  return {
    text: `${opening}${line} ${say.call(by)} prints it${when}.`,
    place: { at: 'print', index },
  };
}

function explainCount({ calls }: Run, given: number, say: Words): Explanation | null {
  if (given === calls.length) return null;
  const first = calls[0]!;
  const last = calls.at(-1)!;
  if (given > calls.length)
    return {
      text: `There are fewer than that. The last call to begin is ${say.call(last)}, so the tree now holds them all.`,
      place: startOf(last),
    };
  if (given === calls.length - 1)
    return {
      text: `You are one short. The first call, ${say.call(first)}, counts too. So does the last, ${say.call(last)}, though it makes no call of its own.`,
      place: startOf(last),
    };
  const texts = calls.map(say.call);
  const repeat = calls.find(({ id }) => texts.indexOf(texts[id]!) < id);
  if (repeat && given === new Set(texts).size)
    return {
      text: `There are ${given} different calls, but a call counts each time that it is made. Here is ${say.call(repeat)} for the second time.`,
      place: startOf(repeat),
    };
  const base = calls.find(isLeaf)!;
  if (given === calls.filter((call) => !isLeaf(call)).length)
    return {
      text: `That is how many calls make further calls. Those that make none count too, such as ${say.call(base)}.`,
      place: startOf(base),
    };
  const next = calls[given]!;
  return {
    text: `There are more than that. Call number ${given + 1} is ${say.call(next)}${next.parent ? `, made by ${say.call(next.parent)}` : ''}.`,
    place: startOf(next),
  };
}

function explainItems({ calls, items }: Run, given: string[], say: Words): Explanation | null {
  if (given.length !== items.length)
    return {
      text: `\`data\` has ${items.length} items from start to finish, and you gave ${given.length}.`,
      place: startOf(calls[0]!),
    };
  // The first to settle is the one to look at, since later changes may build on it.
  const wrong = items
    .map((item, index) => ({ ...item, index }))
    .filter(({ value, index }) => String(value) !== given[index])
    .sort((a, b) => a.changedAt - b.changedAt);
  if (wrong.length === 0) return null;
  const { value, changedBy, index } = wrong[0]!;
  const why = changedBy ? `${say.call(changedBy)} gives it that value.` : 'No call changes it.';
  return {
    text: `\`data[${index}]\` ends as \`${value}\`, not \`${given[index]!}\`. ${why}`,
    place: changedBy ? { at: 'change', index } : endOf(calls[0]!),
  };
}

/** Null if the answer is right. */
export function explain(
  { ask, run }: Drill,
  given: Reading,
  language: Language,
): Explanation | null {
  const say: Words = {
    call: ({ name, args }) => `\`${callText(language, name, args)}\``,
    value: (value) => `\`${DRILL_WRITERS[language].value(value)}\``,
  };
  if (Array.isArray(given))
    return (ask === 'prints' ? explainOutput : explainItems)(run, given, say);
  return ask === 'calls' ? explainCount(run, Number(given), say) : explainResult(run, given, say);
}
