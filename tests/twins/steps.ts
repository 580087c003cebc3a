// What the engine does in each case, and twins that are made to tell what they do.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Tracer } from '#engine/trace/tracer.ts';
import { LABELS } from '#languages/quoted.ts';
import { findSnippet } from '#site/snippets.ts';
import { allTwins, findTwin } from '#site/twins.ts';
import { CASES } from './cases.ts';
import { forEngine } from './literals.ts';

/** For each snippet whose lines are lit, the kind of each label that some case reached. */
export const KINDS = new Map(CASES.flatMap(({ steps }) => steps.map((name) => [name, new Map()])));

class Follower extends Tracer {
  lines = [];

  keep(kind, label) {
    const name = this.steps.find((each) => label in findSnippet(each).labels);
    if (!name) return;
    KINDS.get(name).set(label, kind);
    this.lines.push([label, structuredClone(this.watched)]);
  }
}

/** A record is compared as the list of its fields, and a fraction to nine places. */
function plain(value) {
  if (typeof value === 'number')
    return Number.isInteger(value) ? value + 0 : expect.closeTo(value, 9);
  return value !== null && typeof value === 'object' ? Object.values(value).map(plain) : value;
}

/** Each lit line with the watched grid, and last the result with that grid. */
function expectedOf({ engine, args, steps, watches, stopsAfter }) {
  const own = forEngine(args);
  const trace = Object.assign(new Follower(), { steps, watched: watches ? own[0] : null });
  const result = engine(...own, ...(steps.length > 0 ? [trace] : []));
  return plain(
    stopsAfter ? trace.lines.slice(0, stopsAfter) : [...trace.lines, [result, trace.watched]],
  );
}

export const EXPECTED = new Map(CASES.map((each) => [each, expectedOf(each)]));

/** Each file of twins, with a call of `step` wherever the engine would record. */
export function followedFiles(language) {
  const files = new Map(
    allTwins(language).map(({ file }) => [
      file,
      readFileSync(`src/${file}`, 'utf8').split(/\r?\n/),
    ]),
  );
  const bare = (line) => line.replace(LABELS, '').trim();
  const added = [];
  for (const [name, kinds] of KINDS) {
    const { file, code, labels } = findTwin(name, language);
    const lines = files.get(file);
    const own = code.split('\n');
    const start = lines.findIndex((_, at) =>
      own.every((line, index) => bare(lines[at + index] ?? '') === bare(line)),
    );
    for (const [label, kind] of kinds) {
      const at = start + labels[label] - 1;
      const after = kind === 'call' || kind === 'note';
      // Python has no closing brace to light, so a function that ends with a loop lights the loop.
      const atEnd = kind === 'return' && bare(lines[at]).startsWith('for ');
      const indent =
        /^ */.exec(lines[at])[0] + (after && bare(lines[at]).endsWith(':') ? '    ' : '');
      const text = `${indent}step("${name}", "${label}");`;
      added.push({ lines, text, before: atEnd ? start + own.length : after ? at + 1 : at, after });
    }
  }
  // From the bottom up, so that no insertion moves the place of the next.
  added.sort((a, b) => b.before - a.before || a.after - b.after);
  for (const { lines, text, before } of added) lines.splice(before, 0, text);
  return [...files].map(([file, lines]) => [file.split('/').at(-1), lines.join('\n')]);
}
