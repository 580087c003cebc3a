import type { JSX } from 'preact';
import { calledOf, type Student } from '#classwork/class-list.ts';
import type { Mark } from '#classwork/marker.ts';
import type { Piece } from '#classwork/pieces.ts';
import { totalOf, type Row } from '#classwork/results.ts';
import { listed } from '#grader/words.ts';
import { Memo } from '#components/controls/Memo.tsx';
import { count } from '#components/controls/words.ts';

export const SIGNS: Record<Mark['state'], [sign: string, words: string]> = {
  right: ['✓', 'right'],
  wrong: ['✗', 'wrong'],
  shown: ['○', 'answer shown'],
  missing: ['–', 'nothing to mark'],
  unjudged: ['?', 'not marked'],
};

export function inWords({ state, tries, help = [] }: Mark): string {
  const parts = [
    SIGNS[state][1],
    tries && count(tries, 'try', 'tries'),
    help.length > 0 && `opened ${listed(help)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** The letter of the most help that was opened. */
const helpSign = ({ help = [] }: Mark): string =>
  /hint|lines|solution|before/.exec(help.at(-1) ?? '')?.[0][0]!.toUpperCase() ?? '';

interface Props {
  pieces: Piece[];
  rows: Row[];
  onOpen: (row: Row, column: number) => void;
  ticked: Student[];
  onTick: (student: Student, isTicked: boolean) => void;
}

export function MarkGrid({ pieces, rows, onOpen, ticked, onTick }: Props): JSX.Element {
  const drawRow = (row: Row): JSX.Element => (
    <tr>
      <th scope="row">
        {calledOf(row.student)}{' '}
        {row.student.name && (
          <small title={row.student.file}>{row.student.file.replace(/^.*?\.zip\//i, '')}</small>
        )}
        <input
          type="checkbox"
          aria-label={`Tick ${calledOf(row.student)}, ${row.student.file}`}
          checked={ticked.includes(row.student)}
          onChange={({ currentTarget }) => onTick(row.student, currentTarget.checked)}
        />
      </th>
      <td class="total">{totalOf(row)}</td>
      {row.marks.map((mark, column) => (
        <td data-mark={mark.state}>
          <button type="button" title={inWords(mark)} onClick={() => onOpen(row, column)}>
            <span aria-hidden="true">
              {SIGNS[mark.state][0]}
              <small>
                {(mark.tries ?? 0) > 1 && ` ${mark.tries!}`} {helpSign(mark)}
              </small>
            </span>
            <span class="visually-hidden">{inWords(mark)}</span>
          </button>
        </td>
      ))}
    </tr>
  );
  return (
    <>
      <div class="mark-grid" role="region" aria-label="The marks" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Score, of {pieces.length}</th>
              {pieces.map(({ title }) => (
                <th scope="col" title={title}>
                  <span>{title}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Memo until={[row, ticked.includes(row.student)]}>{() => drawRow(row)}</Memo>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Right, of {rows.length}</th>
              <td />
              {pieces.map((_, column) => (
                <td>{rows.filter(({ marks }) => marks[column]!.state === 'right').length}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <small>
        {Object.values(SIGNS).map((sign) => `${sign.join(' ')}. `)}A number counts the tries. H, L
        and S are for a hint, the shuffled lines and the solution, opened before passing. B is for a
        question that was also answered before it was set. Press a cell to open the work.
      </small>
    </>
  );
}
