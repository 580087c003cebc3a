// Makes a class of the files that were dropped: who is in it, and what they were set.
import { BLANK, titleOf, type Assignment, type Item } from './assignment.ts';
import type { HandIn } from './hand-in.ts';
import { piecesOf, type Catalogue } from './pieces.ts';
import { workOn } from './work.ts';

export interface Student extends HandIn {
  /** With its path inside any zip, which is where a course system puts the sender's name. */
  file: string;
}

/** What the instructor should know of one file, as the rest of a sentence. */
export interface Note {
  file: string;
  text: string;
}

const BY_NAME = new Intl.Collator('en-GB', { sensitivity: 'base', numeric: true });

export const calledOf = ({ name, file }: Student): string => name || file;

const textOf = (assignment: Assignment | undefined): string => JSON.stringify(assignment ?? null);

/** The earlier one with this key, if there is one. Otherwise this one is now that. */
function firstWith(
  seen: Map<string, Student>,
  key: unknown[],
  student: Student,
): Student | undefined {
  const earlier = seen.get(JSON.stringify(key));
  if (!earlier) seen.set(JSON.stringify(key), student);
  return earlier;
}

/** In order of name. Of a student's several hand-ins, only the latest is kept. */
export function listClass(files: Student[]): { students: Student[]; notes: Note[] } {
  const [students, notes, seen] = [[] as Student[], [] as Note[], new Map<string, Student>()];
  for (const student of [...files].sort((a, b) => (b.at ?? 0) - (a.at ?? 0))) {
    const { file, seed, entries } = student;
    const [name, set] = [
      student.name.normalize().toLowerCase().replace(/\s+/g, ' '),
      textOf(student.assignment),
    ];
    const note = (text: string): void => void notes.push({ file, text });
    const copied = firstWith(seen, ['copy', name, set, student.at, entries], student);
    const later = seed !== undefined && firstWith(seen, ['again', name, set, seed], student);
    if (copied) note(`repeats ${copied.file}, and is left out`);
    else if (later) note(`is left out, since ${later.file} is a later hand-in of the same work`);
    else {
      students.push(student);
      const namesake = name !== '' && firstWith(seen, ['name', name], student);
      const sharer = seed !== undefined && firstWith(seen, ['seed', set, seed], student);
      if (namesake) note(`has the same name in it as ${namesake.file}. Both are marked`);
      if (sharer)
        note(
          `began from the same record as ${sharer.file}. They may have shared a computer, or a file`,
        );
    }
  }
  return { students: students.sort((a, b) => BY_NAME.compare(calledOf(a), calledOf(b))), notes };
}

/** Each assignment that some file answers, with the commonest first. */
export function assignmentsIn(students: Student[]): { assignment: Assignment; files: number }[] {
  const found = new Map<string, { assignment: Assignment; files: number }>();
  for (const { assignment } of students)
    if (assignment)
      found.set(textOf(assignment), {
        assignment,
        files: (found.get(textOf(assignment))?.files ?? 0) + 1,
      });
  return [...found.values()].sort((a, b) => b.files - a.files);
}

/** The files that were handed in for anything else. */
export function strays(students: Student[], marked: Assignment): Note[] {
  return students.flatMap(({ file, assignment }) => {
    if (!assignment || textOf(assignment) === textOf(marked)) return [];
    const other =
      assignment.title === marked.title
        ? 'a different version of this assignment'
        : `“${titleOf(assignment)}”`;
    return [{ file, text: `was handed in for ${other}` }];
  });
}

/** All of the book's questions and exercises that any of them has touched. */
export function everythingIn(students: Student[], catalogue: Catalogue): Assignment {
  const items: Item[] = [
    ...catalogue.stages.flatMap(({ slug, work }) =>
      work.map(({ kind, id }): Item => (kind === 'question' ? { kind, slug, id } : { kind, id })),
    ),
    ...catalogue.exercises.map(({ id }): Item => ({ kind: 'exercise', id })),
  ];
  const entries = Object.fromEntries(
    students.flatMap((student) => Object.entries(student.entries)),
  );
  const isTouched = (item: Item): boolean =>
    Object.keys(workOn(piecesOf({ ...BLANK, items: [item] }, catalogue), entries)).length > 0;
  return { ...BLANK, title: 'All work', items: items.filter(isTouched) };
}
