// Checks the recorded answers against the JDK that is here, or records new ones.
import { expect, test } from 'vitest';
import { askJdk, jdkVersion, recordAnswers, recordedFor } from './answers.ts';
import { GENERATED } from './expressions.ts';
import { BOOK, writtenSubjects } from './programs.ts';

const SUBJECTS = [...writtenSubjects(), BOOK, GENERATED];
const version = jdkVersion();
const recording = Boolean(process.env.RECORD_JAVA);

if (recording) {
  if (version !== 21) throw new Error(`Record with JDK 21. The javac here is ${version}.`);
  recordAnswers(SUBJECTS);
}

const all = SUBJECTS.flatMap((subject) => {
  const recorded = recordedFor(subject);
  return subject.programs.map((program) => ({
    name: `${subject.name}: ${program.name}`,
    program,
    answer: recorded(program),
  }));
});
const checked = all.filter(({ program }) => version === 21 || (version >= 17 && !program.only21));

if (checked.length < all.length)
  console.warn(
    `\nSKIPPED: ${all.length - checked.length} of ${all.length} recorded answers were NOT checked,` +
      ` since they need JDK 21 and here there is ${version ? `JDK ${version}` : 'none'}.\n`,
  );

test('every program has a name of its own and a recorded answer', () => {
  expect(all.filter(({ name }, at) => all.findIndex((it) => it.name === name) < at)).toEqual([]);
  expect(all.filter(({ answer }) => !answer).map(({ name }) => name)).toEqual([]);
});

test('javac refuses the programs in the "refused" files, and no others', () => {
  const misplaced = all.filter(({ name, answer }) => /^refused/.test(name) === !answer.refused);
  expect(misplaced.map(({ name, answer }) => [name, answer])).toEqual([]);
});

test.skipIf(recording || checked.length === 0)(
  'the JDK here gives the recorded answers',
  { timeout: 600_000 },
  () => {
    // Each version of javac has its own words.
    const gist = (answer) =>
      version === 21 ? answer : { ...answer, refused: answer.refused !== undefined };
    askJdk(checked.map(({ program }) => program)).forEach((answer, at) =>
      expect.soft(gist(answer), checked[at].name).toEqual(gist(checked[at].answer)),
    );
  },
);
