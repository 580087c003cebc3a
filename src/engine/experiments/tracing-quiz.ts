// Six small runs for a student to trace on paper. Each answer is read from the run itself.
import { formatCell, type Cell } from '../grid/cell.ts';
import { cellsOf, copyOcean, LAND, makeOcean, PIT, WATER, type Ocean } from '../grid/ocean.ts';
import { growIsland, type GrowEvent } from '../growth/grow.ts';
import { countByRecursion, roomAt, type RoomEvent } from '../growth/room.ts';
import { measureToShore, type ShoreEvent } from '../growth/shore.ts';
import type { Random } from '../random/random.ts';
import { listWaves } from '../regions/waves.ts';
import { growSandbar } from '../sandbars/strategies.ts';
import { traceOf } from '../trace/trace.ts';
import type { Tracer } from '../trace/tracer.ts';

export interface QuizPart {
  ocean: Ocean;
  start: Cell;
  task: string;
  /** The key: numbers to write in cells, or lines to write beside the map. */
  numbers: [Cell, number][];
  lines: string[];
}

type Draft = Pick<QuizPart, 'task'> & Partial<Pick<QuizPart, 'numbers' | 'lines'>>;

const logOf = (run: (trace: Tracer<GrowEvent>) => unknown): string[] =>
  traceOf(run)
    .labelled(['add', 'backtrack'])
    .map(({ label, cell }) => `${label.toUpperCase()} ${formatCell(cell!)}`);

const within = (value: number, least: number, most: number): boolean =>
  value >= least && value <= most;

/** Each gives null for a map that would make its question too easy or too long. */
const PARTS: {
  obstacle: number;
  percent: number;
  ask: (ocean: Ocean, seed: Cell) => Draft | null;
}[] = [
  {
    obstacle: LAND,
    percent: 65,
    ask(ocean, start) {
      const trace = traceOf<ShoreEvent>((tracer) => measureToShore(ocean, start, tracer));
      const lines = trace
        .labelled(['shore', 'sum'])
        .map(
          ({ call, value }) =>
            `cellsToShore${formatCell(trace.startOf(trace.call(call!)).value)} returns ${value}`,
        );
      const task = `List the calls that \`cellsToShore${formatCell(start)}\` leads to, itself included, in the order in which they return. Give the value of each.`;
      return within(lines.length, 3, 5) ? { task, lines } : null;
    },
  },
  {
    obstacle: PIT,
    percent: 25,
    ask(ocean, seed) {
      if (seed.row < 2 || roomAt(ocean, seed) < 10) return null;
      const numbers = growIsland({ ocean, seed, target: 7 }).island.map(
        (cell, index): [Cell, number] => [cell, index + 1],
      );
      return {
        task: 'The marked cell is the seed cell, number 1. `grow` has a target of 7. Number the other cells in the order in which it adds them.',
        numbers,
      };
    },
  },
  {
    obstacle: PIT,
    percent: 55,
    ask(ocean, seed) {
      const room = roomAt(ocean, seed);
      const lines = within(room, 3, 4)
        ? logOf((trace) => growIsland({ ocean, seed, target: room + 1 }, trace))
        : [];
      return within(lines.length, 6, 8)
        ? {
            task: `\`grow\` starts from the marked cell, with a target of ${room + 1}. Write every ADD and BACKTRACK, in order.`,
            lines,
          }
        : null;
    },
  },
  {
    obstacle: PIT,
    percent: 45,
    ask(ocean, seed) {
      const trace = traceOf<RoomEvent>((tracer) =>
        countByRecursion(copyOcean(ocean), seed, tracer),
      );
      const numbers = trace
        .labelled(['mark'])
        .map(({ cell, call }): [Cell, number] => [cell!, trace.returnOf(trace.call(call!))!.value]);
      const task = `\`countRoom${formatCell(seed)}\` is called. In each cell that gets marked, write what the call that marked it returns.`;
      const branches = numbers.filter(([, count]) => count === 1).length > 1;
      return within(numbers.length, 6, 8) && branches ? { task, numbers } : null;
    },
  },
  {
    obstacle: PIT,
    percent: 35,
    ask(ocean, seed) {
      const plan = { ocean, seed, target: 5 };
      const lines =
        growSandbar(plan).outcome === 'grown' ? logOf((trace) => growSandbar(plan, trace)) : [];
      return within(lines.length, 6, 8)
        ? {
            task: 'A sandbar grows from the marked cell, from its tip only, with a target of 5. Write every ADD and BACKTRACK, in order.',
            lines,
          }
        : null;
    },
  },
  {
    obstacle: LAND,
    percent: 30,
    ask(ocean, seed) {
      if (ocean[seed.row]![seed.col] !== WATER) return null;
      const waves = listWaves(
        seed,
        ocean.map((values) => values.map(Boolean)),
      );
      const numbers = waves.flatMap((cells, wave) =>
        cells.map((cell): [Cell, number] => [cell, wave]),
      );
      const task =
        'The marked cell is wave 0, and the green cells are walls. Write its wave number in every cell that is reached.';
      return waves.length > 6 && numbers.length < cellsOf(ocean, WATER).length
        ? { task, numbers }
        : null;
    },
  },
];

const ROWS = 4;
const COLS = 5;

export function makeQuiz(random: Random): QuizPart[] {
  return PARTS.map(({ obstacle, percent, ask }) => {
    for (;;) {
      const ocean = makeOcean(ROWS, COLS).map((values) =>
        values.map(() => (random.nextInt(100) < percent ? obstacle : WATER)),
      );
      const start = { row: random.nextInt(ROWS), col: random.nextInt(COLS) };
      const draft = ask(ocean, start);
      if (draft) return { numbers: [], lines: [], ...draft, ocean, start };
    }
  });
}
