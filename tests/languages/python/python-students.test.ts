// Model-written programs in students' styles, against the same Pyodide with nothing of ours in it.
import { readdirSync, readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { ATOMS, payloadOf, tagOf, WHOLE } from '#recording/ops.ts';
import { replayPython } from './python-helpers.ts';

const FOLDER = 'tests/fixtures/python';

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
const runPlain = pyodide.runPython(
  `${readFileSync('tests/languages/python/python-plain.py', 'utf8')}\nrun`,
);

/** A recorded value at the last step, in the form that python-plain.py gives. */
function describe(replay, value, seen) {
  if (tagOf(value) === WHOLE) return String(payloadOf(value));
  if (replay.atom(value) !== null) return replay.atom(value).slice(1);
  if (seen.includes(value)) return { again: seen.indexOf(value) };
  const { kind } = replay.heap.objects[payloadOf(value)];
  const { keys, values } = replay.contents(payloadOf(value), replay.lastStep);
  if (kind === 'set')
    return { set: values.map((member) => JSON.stringify(describe(replay, member, []))).sort() };
  seen.push(value);
  const part = (held) => describe(replay, held, seen);
  return values.map((item, at) => (kind === 'list' ? part(item) : [part(keys[at]), part(item)]));
}

async function expectToAgree(code) {
  const replay = await replayPython(code);
  const { message, line, limit } = replay.recording.ending;
  const data = replay
    .variables(undefined, replay.lastStep)
    // A name with a dot is a class's attribute, and no global of Python's.
    .filter(({ name, value }) => replay.atom(value)?.[0] !== ATOMS.function && !name.includes('.'))
    .map(({ name, value }) => [name, describe(replay, value, [])]);
  const output = replay.output.map(({ text }) => text).join('\n');
  expect({ message, line, limit, output, data: Object.fromEntries(data) }).toEqual(
    JSON.parse(runPlain(code)),
  );
  expect(replay.trace.stackAt(replay.lastStep)).toEqual([]);
}

test.for(readdirSync(FOLDER))('%s', (file) =>
  expectToAgree(readFileSync(`${FOLDER}/${file}`, 'utf8')),
);

const DOWN = 'import sys\ndef down(n):\n    return 1 + down(n - 1)\n';

test.for([
  'sys.setrecursionlimit(50)\ndown(1)',
  'sys.setrecursionlimit(0)',
  'sys.setrecursionlimit("many")',
  'for _ in "ab":\n    try: down(1)\n    except RecursionError as error: print(error)',
  'try:\n    down(1)\nexcept (KeyError, Exception):\n    print("caught")\nfinally:\n    done = [1]',
  'def safe(n):\n    try: return safe(n + 1)\n    except: return n > 900\ndeep = safe(0)',
  'def up():\n    yield from up()\ntry: list(up())\nexcept RuntimeError: print("caught")',
])('a RecursionError: %j', (code) => expectToAgree(DOWN + code));

test.for([
  'try: down(1)\nexcept ValueError: pass',
  'try: pass\nexcept: pass\ndown(1)',
  'sys.setrecursionlimit(5000)\ntry: down(1)\nexcept RecursionError: pass',
])('the book’s limit stops it, with its calls in view: %j', async (code) => {
  const { recording, trace, lastStep } = await replayPython(DOWN + code);
  expect([recording.ending.limit, trace.stackAt(lastStep).length]).toEqual(['depth', 1000]);
});

test('a cache hashes its key once', () =>
  expectToAgree(`from functools import cache
class Loud:
    def __hash__(self):
        print("hashed")
        return 1
@cache
def same(x, y=0): return x
loud = Loud()
print(same(loud) is same(loud), same(1), same(1.0), same(True), same(1, y=2), same.cache_info())
same({})`));
