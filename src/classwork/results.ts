// What the marks add up to: the commonest mistakes, and a table for a spreadsheet.
import { csvFormatRows } from 'd3-dsv';
import type { Assignment } from './assignment.ts';
import { calledOf, isStray, type Note, type Student } from './class-list.ts';
import { senderKey, senderOf } from './course-ids.ts';
import type { Mark } from './marker.ts';
import type { Piece } from './pieces.ts';

export interface Row {
  student: Student;
  /** One for each piece. */
  marks: Mark[];
}

export const totalOf = ({ marks }: Row): number =>
  marks.filter(({ state }) => state === 'right').length;

export interface Mistake {
  column: number;
  mistake: string;
  rows: Row[];
}

/** The commonest first. */
export function mistakesIn(rows: Row[]): Mistake[] {
  const found = new Map<string, Mistake>();
  for (const row of rows)
    for (const [column, { mistake }] of row.marks.entries()) {
      if (!mistake) continue;
      const key = `${column} ${mistake}`;
      if (!found.has(key)) found.set(key, { column, mistake, rows: [] });
      found.get(key)!.rows.push(row);
    }
  return [...found.values()].sort((a, b) => b.rows.length - a.rows.length || a.column - b.column);
}

/** A spreadsheet runs a cell that begins like a sum, and in many countries a cell begins after `;`. */
const asText = (text: string): string =>
  text.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");

const SCORES: Record<Mark['state'], string> = {
  right: '1',
  wrong: '0',
  shown: '0',
  missing: '',
  unjudged: 'not marked',
};

/** What a row's marks give the instructor to know. */
export const warningsIn = (pieces: Piece[], { marks }: Row): string[] =>
  marks.flatMap(({ warning }, column) => (warning ? `“${pieces[column]!.title}” ${warning}` : []));

export interface Table {
  assignment: Assignment | undefined;
  pieces: Piece[];
  rows: Row[];
  notes: Note[];
  /** The files that were not read. Each has a row, unless its sender has one already. */
  unread: Note[];
}

/** It begins with the mark that tells Excel that it is UTF-8. */
export function csvOf({ assignment, pieces, rows, notes, unread }: Table): string {
  const titles = pieces.map(({ title }) => title);
  const head = [
    ...['Name', 'File', 'Handed in', 'Score', 'Out of'],
    ...titles,
    ...titles.map((title) => `Tries: ${title}`),
    ...titles.map((title) => `Help: ${title}`),
    ...['Course id', 'Warnings'],
  ];
  const said = ({ file, text }: Note): string => `${file} ${text}.`;
  const bySender = unread.map((note) => ({ note, sender: senderKey(note.file) }));
  const placed = new Set<Note>();

  const lines = rows.map((row) => {
    const { student, marks } = row;
    const senders = student.files.flatMap(({ file }) => senderKey(file) ?? []);
    const lost = bySender.flatMap(({ note, sender }) => (senders.includes(sender!) ? [note] : []));
    for (const note of lost) placed.add(note);
    const own = notes.filter((note) => student.files.some(({ file }) => file === note.file));
    const isUnmarked =
      isStray(student, assignment) && marks.every(({ state }) => state === 'missing');
    return [
      calledOf(student),
      student.file,
      student.at === undefined ? '' : new Date(student.at).toISOString().replace(/\.\d+/, ''),
      isUnmarked ? '' : String(totalOf(row)),
      String(pieces.length),
      ...marks.map(({ state }) => SCORES[state]),
      ...marks.map(({ tries }) => String(tries ?? '')),
      ...marks.map(({ state, help = [] }) => (state === 'shown' ? 'the answer' : help.join(', '))),
      student.files.map(({ file }) => senderOf(file)?.id).find(Boolean) ?? '',
      [...[...own, ...lost].map(said), ...warningsIn(pieces, row).map((text) => `${text}.`)].join(
        ' ',
      ),
    ];
  });
  for (const note of unread.filter((each) => !placed.has(each))) {
    const { name = '', id = '' } = senderOf(note.file) ?? {};
    const blanks = Array<string>(3 * pieces.length).fill('');
    lines.push([
      name || note.file,
      note.file,
      '',
      '',
      String(pieces.length),
      ...blanks,
      id,
      said(note),
    ]);
  }
  return `\uFEFF${csvFormatRows([head, ...lines].map((line) => line.map(asText)))}\n`;
}
