// The data that is rebuilt at a step is what the program held, whoever changed it.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { variablesAt } from '../../sandbox/helpers.ts';
import { replayPython } from './python-helpers.ts';

/** Formatting `probe` describes its caller's data. That is no call, so it prompts no comparing. */
const PROBE = `import json, sys
from collections import deque
def describe(value, seen):
    if not isinstance(value, (list, tuple, deque, set, dict)) and not hasattr(value, '__dict__'):
        return value
    if id(value) in seen: return {'again': seen.index(id(value))}
    seen.append(id(value))
    if isinstance(value, set): return {'set': sorted(value)}
    if isinstance(value, (list, tuple, deque)): return [describe(item, seen) for item in value]
    entries = value if isinstance(value, dict) else vars(value)
    return {'entries': [[repr(key) if type(key) is tuple else key, describe(item, seen)] for key, item in entries.items()]}
class Probe:
    def __format__(self, names):
        frame = sys._getframe(1)
        return json.dumps(describe([{**frame.f_globals, **frame.f_locals}[name] for name in names.split()], []))
probe = Probe()
def given_push(xs, x): xs.append(x)`;

function describe(value, seen) {
  if (typeof value !== 'object' || value === null) return value;
  if (seen.includes(value)) return { again: seen.indexOf(value) };
  seen.push(value);
  if (value instanceof Set) return { set: [...value].sort((a, b) => a - b) };
  if (Array.isArray(value)) return value.map((item) => describe(item, seen));
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return {
    entries: entries.map(([key, item]) => [
      Array.isArray(key) ? `(${key[0]}, 'k')` : key,
      describe(item, seen),
    ]),
  };
}

const NAMES = 'a b g n o s d queue groups counts recent heap'.split(' ');
const name = fc.constantFrom('a', 'b', 'g');
const index = fc.integer({ min: -2, max: 3 });
const value = fc.constantFrom(...'0 1 True 0.5 None "s" [] [1,2] {"k":1} (n,[]) n b'.split(' '));

const statementsOf = (x, y, i, j, v) => [
  ...[`${x}.append(${v})`, `${x}.pop()`, `${x}.pop(${i})`, `${x}.insert(${i}, ${v})`],
  ...[`${x}.reverse()`, `${x}.sort(key=lambda item: str(type(item)))`, `${x}.extend([${v}, ${v}])`],
  ...[`${x}[${i}] = ${v}`, `${x}[n - 2] = ${v}`, `${x}[${i}:${j}] = [${v}]`, `del ${x}[${i}]`],
  ...[`${x} = ${y}`, `${x} = ${y}[:]`, `${x} += [${v}]`, `${x}[${i}] += [${v}]`, `n += 1`],
  ...[`${x}[${i}], ${y}[${j}] = ${y}[${j}], ${x}[${i}]`, `${x}[${i}].append(${v})`],
  ...[`o.f${i + 2} = ${v}`, `del o.f${i + 2}`, `o.f2 += [${v}]`, `setattr(o, 'f${j + 2}', ${x})`],
  ...[`s.add(${i * 8})`, `s.discard(${i * 8})`, `s ^= {${i}, ${j}, 16}`],
  ...[`d[${i}] = ${v}`, `d.pop(${i})`, `d.setdefault(${i}, ${x})`, `d.update({${i}: 1, ${j}: 2})`],
  ...[
    `d[${i}] = d.pop(${i})`,
    `d.clear()`,
    `d[(${i}, 'k')] = ${v}`,
    `recent[${i}] = n`,
    `recent.move_to_end(${i})`,
  ],
  ...[`queue.append(${v})`, `queue.appendleft(${v})`, `queue.rotate(${i})`, `queue.popleft()`],
  ...[`groups[${i}]`, `groups[${i}].append(${v})`, `counts[${i}] += 1`, `counts.update([${j}])`],
  ...[`heapq.heappush(heap, ${i})`, `heapq.heappop(heap)`, `random.shuffle(${x})`],
  ...[`given_push(${x}, ${v})`, `list.append(${x}, ${v})`, `[${x}.append(k) for k in range(2)]`],
  ...[`${x}.extend(1 // k for k in [1, 0])`, `(given_push(${x}, 1), ${x}.pop(), ${x}.append(2))`],
  `depth < 1 and run(${x}, ${y}, depth + 1)`,
];
const statement = fc
  .tuple(fc.nat(statementsOf().length - 1), name, name, index, index, value)
  .map(([kind, ...parts]) => statementsOf(...parts)[kind]);

const programOf = (statements) => `import heapq, random
from collections import Counter, OrderedDict, defaultdict, deque
class Thing: pass
g, n, o, s, d, heap = [[]], 0, Thing(), {0}, {0: 1, 1: 2}, [1, 2]
queue, groups, counts, recent = deque([1, 2], 3), defaultdict(list), Counter(), OrderedDict.fromkeys([0, 1])
o.f2 = []
def run(a, b, depth):
    global g, n, s
${statements
  .map(
    (line) =>
      `    try: ${line}\n    except Exception: pass\n    print(f'{probe:${NAMES.join(' ')}}')`,
  )
  .join('\n')}`;

async function check(statements) {
  const replay = await replayPython(programOf(statements), 'run([1, [2]], [], 0)', {
    given: PROBE,
  });
  expect(replay.recording.ending.kind).toBe('returned');
  expect(replay.output.length).toBeGreaterThanOrEqual(statements.length);
  for (const { step, text } of replay.output) {
    // From the step before, so that the change is known to be in the step that made it.
    const variables = variablesAt(replay, step - 1, replay.trace.stackAt(step).at(-1), true);
    const rebuilt = NAMES.map((each) => variables[each]);
    expect(describe(rebuilt, [])).toEqual(JSON.parse(text));
  }
}

test('after any statements', () =>
  fc.assert(fc.asyncProperty(fc.array(statement, { minLength: 8, maxLength: 16 }), check), {
    numRuns: 40,
  }));

test('after a method that was handed to other code', () =>
  check(['calls = map(a.append, [1, 2])', '[*calls]']));
