import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standingAlone } from '#grader/job-source.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { recordWith } from '#recording/recording.ts';
import { check, FOREIGN, taskFor } from './helpers.ts';

const attempts = JSON.parse(readFileSync('tests/fixtures/attempts-python-java.json', 'utf8'));

test.each(attempts.filter((attempt) => attempt.expect === 'pass'))(
  '$exercise in $language passes, and runs in the workbench: $name',
  async ({ exercise, language, code }) => {
    expect((await check(exercise, code, language)).advice?.text).toBeUndefined();
    const task = await taskFor(exercise, language);
    const job = { language, ...standingAlone(task, code, task.cases[0].inputs), inputs: {} };
    expect((await recordWith(runnerInNode, job)).ending).toMatchObject({ kind: 'returned' });
  },
);

test.each(attempts.filter((attempt) => attempt.expect === 'fail'))(
  '$exercise in $language is told what is wrong: $name',
  async ({ exercise, language, code, advice, untrueAdvice }) => {
    const { text } = (await check(exercise, code, language)).advice;
    expect(text).toContain(advice);
    if (untrueAdvice) expect(text).not.toContain(untrueAdvice);
    // The reader's own code may be quoted.
    const ours = text.replace(/`([^`]+)`/g, (span, quoted) => (code.includes(quoted) ? '' : span));
    expect(ours).not.toMatch(FOREIGN[language]);
  },
);
