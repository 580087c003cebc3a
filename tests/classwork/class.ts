// A small class, for the tests and the benchmark to mark.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { BLANK } from '#classwork/assignment.ts';
import { writeHandIn } from '#classwork/hand-in.ts';

export const DIGIT_SUM = {
  js: 'function digitSum(n) {\n  return n < 10 ? n : (n % 10) + digitSum(Math.floor(n / 10));\n}',
  python: 'def digit_sum(n):\n    return n if n < 10 else n % 10 + digit_sum(n // 10)',
  java: 'static int digitSum(int n) {\n    return n < 10 ? n : n % 10 + digitSum(n / 10);\n}',
};

export const UNUSED =
  'function digitSum(n) {\n  if (n < 10) return n;\n  digitSum(Math.floor(n / 10));\n  return n % 10;\n}';
export const ENDLESS = 'function digitSum(n) {\n  while (true) {}\n}';

export const WEEK = {
  ...BLANK,
  title: 'Week 1',
  items: [
    { kind: 'exercise', id: 'digit-sum' },
    { kind: 'question', slug: 'bottles', id: 'trust-it' },
  ],
};

export const passed = (code, name = 'digit-sum') => ({ [`pass:${name}`]: { at: 1, code } });
export const drafted = (code, name = 'digit-sum') => ({
  [`draft:${name}`]: { at: 1, code, history: [] },
});
export const answered = (guesses, more = {}) => ({
  'answer:bottles/trust-it': { at: 1, guesses, solved: true, ...more },
});

let students = 0;

export const handIn = (name, entries, more = {}) =>
  writeHandIn({
    name,
    entries,
    assignment: WEEK,
    at: Date.UTC(2026, 8, 1),
    seed: ++students,
    ...more,
  });

/** `files` maps each path to its text or its bytes. */
export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, contents] of Object.entries(files))
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  return Buffer.from(await zip.close());
}

export const upload = (name, contents) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
});
