// What the marks add up to: the commonest mistakes, and a table for a spreadsheet.
import { csvFormatRows } from 'd3-dsv';
import { calledOf, type Student } from './class-list.ts';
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

/** It begins with the mark that tells Excel that it is UTF-8. */
export function csvOf(pieces: Piece[], rows: Row[]): string {
  const titles = pieces.map(({ title }) => title);
  const head = [
    ...['Name', 'File', 'Handed in', 'Score', 'Out of'],
    ...titles,
    ...titles.map((title) => `Tries: ${title}`),
    ...titles.map((title) => `Help: ${title}`),
  ];
  const lines = rows.map(({ student, marks }) => [
    calledOf(student),
    student.file,
    student.at === undefined ? '' : new Date(student.at).toISOString().replace(/\.\d+/, ''),
    String(totalOf({ student, marks })),
    String(pieces.length),
    ...marks.map(({ state }) => SCORES[state]),
    ...marks.map(({ tries }) => String(tries ?? '')),
    ...marks.map(({ state, help = [] }) => (state === 'shown' ? 'the answer' : help.join(', '))),
  ]);
  return `\uFEFF${csvFormatRows([head, ...lines].map((line) => line.map(asText)))}\n`;
}
