import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sameCell, type Cell } from '#engine/grid/cell.ts';
import {
  cellsOf,
  inBounds,
  LAND,
  makeBrokenOcean,
  makeOcean,
  PIT,
  WATER,
  withCells,
  type Ocean,
} from '#engine/grid/ocean.ts';
import { drawPicture, readPicture } from '#engine/grid/picture.ts';
import type { Arrays } from '#languages/definition.ts';
import { definitionOf } from '#languages/registry.ts';
import { flag, pictureUpTo, sizeOf } from '#state/fields.ts';
import { textIn } from '#state/spelling.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Land, Pits } from '#components/board/layers.tsx';
import { ByLanguage } from '#components/controls/ByLanguage.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import './ocean-array.css';

const LARGEST = { rows: 8, cols: 9 };

const OPTIONS = {
  resizable: setting(flag(), { default: false }),
  sharedRows: setting(flag(), {
    default: false,
    about: 'Has the bug that makes all rows one array',
  }),
};
type Options = ValuesOf<typeof OPTIONS>;

const SETTINGS = { map: setting(pictureUpTo(LARGEST)) };
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, options }: ViewProps<State, Options>): JSX.Element {
  const drawn = readPicture(state.map);
  const { rows, cols } = sizeOf(drawn);
  const ocean = options.sharedRows ? makeBrokenOcean(rows, cols) : drawn;
  if (options.sharedRows) for (const { row, col } of cellsOf(drawn, LAND)) ocean[row]![col] = LAND;
  const [pointed, setPointed] = useState<{ cell: Cell; written: boolean } | null>(null);
  const point = (cell: Cell): void => setPointed({ cell, written: false });

  function flip(cell: Cell): void {
    ocean[cell.row]![cell.col] = ocean[cell.row]![cell.col] === LAND ? WATER : LAND;
    update({ map: drawPicture(ocean) });
    setPointed({ cell, written: true });
  }

  function resize(newRows: number, newCols: number): void {
    const water = makeOcean(newRows, newCols);
    const kept = cellsOf(ocean, LAND).filter(({ row, col }) => inBounds(water, row, col));
    update({ map: drawPicture(withCells(water, kept, LAND)) });
    setPointed(null);
  }

  function narrate(): string {
    if (!pointed)
      return `\`ocean.length\` is **${rows}** and \`ocean[0].length\` is **${cols}**, which makes ${count(rows * cols, 'cell')}.`;
    const { row, col } = pointed.cell;
    const element = `ocean[${row}][${col}]`;
    const value = ocean[row]![col]!;
    if (!pointed.written)
      return `\`${element}\` is **${value}**: row ${row}, column ${col} is ${describeCell(ocean, pointed.cell)}.`;
    return `That click ran \`${element} = ${value}\`, and ${count(options.sharedRows ? rows : 1, 'cell')} changed.`;
  }

  return (
    <>
      {options.resizable && (
        <div class="settings">
          <Slider
            label="Rows"
            value={rows}
            min={1}
            max={LARGEST.rows}
            onChange={(value) => resize(value, cols)}
          />
          <Slider
            label="Columns"
            value={cols}
            min={1}
            max={LARGEST.cols}
            onChange={(value) => resize(rows, value)}
          />
        </div>
      )}
      <div class="panes ocean-array" data-resizable={options.resizable}>
        <Pane title="What you see">
          <Board
            rows={rows}
            cols={cols}
            label="The ocean"
            describe={(cell) => describeCell(ocean, cell)}
            cursor={pointed?.cell}
            onCursor={point}
            onPick={flip}
          >
            <Land cells={cellsOf(ocean, LAND)} />
            <Pits cells={cellsOf(ocean, PIT)} />
          </Board>
        </Pane>
        <Pane title="What the program sees">
          <ArrayText ocean={ocean} marked={pointed?.cell} onPoint={point} onPick={flip} />
        </Pane>
      </div>
      <Narration text={(language) => textIn(narrate(), language)} />
    </>
  );
}

interface ArrayProps {
  ocean: Ocean;
  marked: Cell | undefined;
  onPoint: (cell: Cell) => void;
  onPick: (cell: Cell) => void;
}

/** `write` is given a language's brackets, and what it puts before and after a grid's declaration. */
function Bracket({ write }: { write: (parts: Arrays['grid']) => string }): JSX.Element {
  return <ByLanguage>{(language) => write(definitionOf(language).arrays.grid)}</ByLanguage>;
}

function ArrayText({ ocean, marked, onPoint, onPick }: ArrayProps): JSX.Element {
  return (
    <div class="array-text">
      <div>
        <Bracket write={({ type, open }) => `${type}ocean = ${open}`} />
      </div>
      {ocean.map((values, row) => (
        <div class={row === marked?.row ? 'marked-row' : undefined}>
          <Bracket write={({ open }) => `  ${open}`} />
          {values.map((value, col) => (
            <>
              {col > 0 && ','}
              <span
                data-value={value}
                data-marked={marked !== undefined && sameCell(marked, { row, col })}
                onMouseEnter={() => onPoint({ row, col })}
                onClick={() => onPick({ row, col })}
              >
                {value}
              </span>
            </>
          ))}
          <Bracket write={({ close }) => `${close},`} />
        </div>
      ))}
      <div>
        <Bracket write={({ close, end }) => close + end} />
      </div>
    </div>
  );
}

export default defineFigure({
  name: 'OceanArray',
  about: 'A map beside its array.',
  example: { map: '..# .##', resizable: true },
  settings: SETTINGS,
  options: OPTIONS,
  View,
});
