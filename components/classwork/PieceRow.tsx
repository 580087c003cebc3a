import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Piece } from '#classwork/pieces.ts';
import type { State } from '#classwork/work.ts';
import type { Language } from '#sandbox/languages.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Icon } from '#components/controls/Icon.tsx';
import { DrillCard } from '#components/drill/DrillCard.tsx';
import { BookFrame } from './BookFrame.tsx';
import { OwnExerciseCard } from './OwnExerciseCard.tsx';
import { OwnQuestionCard } from './OwnQuestionCard.tsx';

const STATES: Record<State, string> = {
  done: 'Done',
  begun: 'Begun',
  shown: 'Answer shown',
  untouched: 'To do',
};

interface Props {
  piece: Piece;
  number: number;
  state: State;
  language: Language;
  progress: ProgressStore;
  /** This student's own, for a drill that has not been answered. */
  seed: number;
  startsOpen: boolean;
}

function Card({ piece, number, language, progress, seed }: Props): JSX.Element {
  if (piece.kind === 'drill') {
    const name = `answer:${piece.id}` as const;
    const kept = progress.read(name)?.seed;
    return (
      <DrillCard
        id={`drill-${number}`}
        name={name}
        family={piece.family}
        seed={Number.isSafeInteger(kept) ? (kept as number) : seed}
      />
    );
  }
  if (!piece.own) return <BookFrame key={language} {...{ piece, language, progress }} />;
  return piece.kind === 'exercise' ? (
    <OwnExerciseCard id={piece.id} own={piece.own} />
  ) : (
    <OwnQuestionCard id={piece.id} own={piece.own} />
  );
}

/** A line of the list. Its card loads when it is first opened, and is then kept. */
export function PieceRow(props: Props): JSX.Element {
  const { piece, number, state, startsOpen } = props;
  const [wasOpened, setOpened] = useState(startsOpen);
  return (
    <details class="piece" data-state={state} open={startsOpen} onToggle={() => setOpened(true)}>
      <summary>
        <span class="piece-mark" aria-hidden="true">
          {state === 'done' ? <Icon name="tick" /> : number}
        </span>
        <span class="piece-name">
          <b>{piece.title}</b>{' '}
          <span>{'own' in piece ? `the link’s own ${piece.kind}` : piece.kind}</span>
        </span>
        <span class="piece-state">{STATES[state]}</span>
      </summary>
      {wasOpened && <Card {...props} />}
    </details>
  );
}
