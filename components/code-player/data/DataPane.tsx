import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Call } from '#engine/trace/trace.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count, number } from '#components/controls/words.ts';
import { useSize } from '#components/player/use-size.ts';
import type { Snapshot } from '../values.ts';
import type { DataLayout } from './blocks.ts';
import { drawGrid } from './draw-grid.tsx';
import { drawLinked } from './draw-linked.tsx';
import { drawRow } from './draw-row.tsx';
import { drawTable } from './draw-table.tsx';
import { highlightsOf } from './highlights.ts';
import { FONT, NameTag, Note, SMALL, tagClass, widthOf } from './parts.tsx';
import './data.css';

/** The drawing's units in one em. */
const EM = 14;
const MARGIN = 14;
const HEADING = 22;
const GAP = 18;

const DRAW = {
  list: drawRow,
  string: drawRow,
  set: drawRow,
  map: drawTable,
  record: drawTable,
  grid: drawGrid,
  linked: drawLinked,
};

interface Props {
  data: Snapshot;
  layout: DataLayout;
  stack: Call[];
  onView: (name: string, view: string | null) => void;
}

/** Each object once, by its shape. The blocks flow like words. */
export function DataPane({ data, layout, stack }: Props): JSX.Element {
  const { replay, step } = data;
  const scroller = useRef<HTMLDivElement>(null);
  const full = Math.round(useSize(scroller, { width: 26, height: 0 }).width * EM);
  const room = full - 2 * MARGIN;
  const changes = replay.changesOf(step);
  const held = stack.map((call) => new Set(replay.contents(replay.scopeOf(call), step).values));
  let x = 0;
  let y = 4;
  let rowHeight = 0;
  let focus: [top: number, bottom: number, rank: number] = [0, 0, 0];

  const blocks = layout.blocks.map((block) => {
    const highlights = highlightsOf(block, data, layout, stack, changes, held);
    const { width, height, picture } = DRAW[block.shape]({ block, data, layout, highlights, room });
    const kind = block.shape === 'string' ? '' : data.typeOf(block.value);
    const about = [
      kind,
      highlights.holders > 1 &&
        block.shape !== 'string' &&
        `shared by ${count(highlights.holders, 'call')}`,
    ]
      .filter(Boolean)
      .join(', ');
    const scale = Math.min(1, room / width);
    const whole = Math.max(width * scale, widthOf(block.name) + 18 + widthOf(about, SMALL));
    if (x > 0 && x + whole > room) {
      x = 0;
      y = y + rowHeight;
      rowHeight = 0;
    }
    const at = `translate(${MARGIN + x} ${y})`;
    x += whole + GAP;
    rowHeight = Math.max(rowHeight, HEADING + height * scale + 6);
    const isChanged =
      highlights.changed.size + highlights.changedNodes.size + highlights.removed.length > 0;
    const rank = isChanged ? 2 : held.at(-1)?.has(block.value) ? 1 : 0;
    if (rank >= focus[2] && rank > 0) focus = [y, y + HEADING + height * scale, rank];
    return (
      <g
        transform={at}
        class={tagClass(block.colour)}
        data-block={block.name}
        data-shape={block.shape}
      >
        <NameTag x={0} y={0} text={block.name} colour={block.colour} />
        <Note class="note start" x={widthOf(block.name) + 18} y={12}>
          {about}
        </Note>
        <g transform={`translate(0 ${HEADING}) scale(${scale})`}>{picture}</g>
      </g>
    );
  });

  useLayoutEffect(() => {
    const pane = scroller.current!;
    const scale = pane.clientWidth / full;
    pane.scrollTop = Math.min(
      Math.max(pane.scrollTop, focus[1] * scale - pane.clientHeight + 4),
      focus[0] * scale,
    );
  }, [focus[0], focus[1], step]);

  const spoken = layout.blocks
    .map(({ name, value }) => `${name} is ${data.text(value, 120)}`)
    .join('. ');
  return (
    <Pane
      name="data"
      title="Data"
      aside={layout.more > 0 ? `${number(layout.more)} more not drawn` : 'each object once'}
    >
      <div class="scroller" ref={scroller} tabIndex={0} role="group" aria-label="The data">
        {blocks.length > 0 ? (
          <svg
            class="data"
            data-picture="data"
            viewBox={`0 0 ${full} ${Math.ceil(y + rowHeight)}`}
            font-size={FONT}
            role="img"
            aria-label={spoken}
          >
            {blocks}
          </svg>
        ) : (
          <div class="nothing">No list or object yet.</div>
        )}
      </div>
    </Pane>
  );
}
