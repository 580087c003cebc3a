import type { ComponentChildren, JSX } from 'preact';
import { formatCell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { sizeOf, toCell, toPair, type Pair } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import {
  Hints,
  Labels,
  Land,
  Pits,
  Refused,
  Spotlight,
  type Label,
} from '#components/board/layers.tsx';
import type { Quiz } from './judge.ts';
import { QuestionCard } from './QuestionCard.tsx';
import { useAnswer, type Answering } from './use-answer.ts';

interface Props {
  id: string;
  quiz: Quiz;
  map?: string | undefined;
  labels: Label[];
  children?: ComponentChildren;
}

export default function PlainQuestion({ id, quiz, map, labels, children }: Props): JSX.Element {
  const answering = useAnswer(id, quiz);
  return (
    <QuestionCard id={id} answering={answering} prompt={children}>
      {map !== undefined && <QuestionMap map={map} labels={labels} answering={answering} />}
    </QuestionCard>
  );
}

function QuestionMap({
  map,
  labels,
  answering,
}: {
  map: string;
  labels: Label[];
  answering: Answering;
}): JSX.Element {
  const { quiz, verdicts, guess } = answering;
  const ocean = readPicture(map);
  const latest = quiz.kind === 'cell' ? verdicts.at(-1) : undefined;
  const picked = latest ? [toCell(latest.guess as Pair)] : [];
  const land = cellsOf(ocean, LAND);
  return (
    <div class="question-map">
      <Board
        {...sizeOf(ocean)}
        label={`An ocean with land at ${land.map(formatCell).join(', ') || 'no cell'}`}
        describe={(cell) => describeCell(ocean, cell)}
        onPick={quiz.kind === 'cell' ? (cell) => guess(toPair(cell)) : undefined}
      >
        <Land cells={land} />
        <Pits cells={cellsOf(ocean, PIT)} />
        {labels.map(([cell]) => (
          <Spotlight cell={cell} />
        ))}
        <Labels labels={labels} on="sea" size={0.55} />
        {latest?.correct ? <Hints cells={picked} /> : <Refused cells={picked} />}
      </Board>
    </div>
  );
}
