import { loadPyodide } from 'pyodide';
import { beforeAll, expect, test } from 'vitest';
import { reading } from '#components/widgets/grid/bounds/reading.ts';
import { allTwins } from '#site/twins.ts';
import { CASES } from './cases.ts';
import { callOf, literal } from './literals.ts';
import { EXPECTED, followedFiles } from './steps.ts';

const HARNESS = `
import builtins, json, sys
from copy import deepcopy

called = set()
sys.setprofile(lambda frame, *_: called.add(frame.f_code.co_qualname.replace(".<locals>", "")))

class Enough(Exception):
    pass

def step(name, label):
    if name in followed:
        lines.append([label, deepcopy(watched)])
        if len(lines) == most:
            raise Enough

builtins.step = step

def shuffled(items, random):
    shuffle(items, random)
    return items

def run(names, grid, stops_after, call):
    global followed, watched, most, lines
    followed, watched, most, lines = names, grid, stops_after, []
    try:
        result = call()
        lines.append([result, watched])
    except Enough:
        pass
    return json.dumps(lines)
`;

let python;

beforeAll(async () => {
  python = await loadPyodide();
  const files = followedFiles('python');
  for (const [file, source] of files) python.FS.writeFile(file, source);
  python.runPython(HARNESS);
  for (const [file] of files) python.runPython(`from ${file.replace('.py', '')} import *`);
}, 120_000);

test('the Python twins take the engine’s steps, and the cases run every one of them', () => {
  for (const each of CASES) {
    const watched = literal(each.watches ? each.args[0] : null, 'python');
    const call = callOf(each, 'python');
    const settings = `${JSON.stringify(each.steps)}, ${watched}, ${each.stopsAfter ?? 0}`;
    const lines = JSON.parse(python.runPython(`run(${settings}, lambda: (${call}))`));
    expect(lines, `${call} with ${watched}`).toEqual(EXPECTED.get(each));
  }
  const called = JSON.parse(python.runPython('json.dumps(list(called))'));
  const functions = allTwins('python').filter(({ code }) => /^(def |@)/.test(code));
  expect(functions.map(({ name }) => name).filter((name) => !called.includes(name))).toEqual([]);
});

test('the figure of the map’s edge says what Python does there', () => {
  const ocean = [
    [0, 1, 2],
    [10, 11, 12],
  ];
  for (let row = -1; row <= 2; row++) {
    for (let col = -1; col <= 3; col++) {
      const said = reading(ocean, { row, col }, 'python');
      const read = () => python.runPython(`${JSON.stringify(ocean)}[${row}][${col}]`);
      if (said.includes('crashes')) expect(read).toThrow('IndexError');
      else expect(read()).toBe(Number(said.replace(/\D/g, '')));
    }
  }
});
