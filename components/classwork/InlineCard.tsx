import type { JSX } from 'preact';
import type { Piece } from '#classwork/pieces.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { DrillCard } from '#components/drill/DrillCard.tsx';
import { OwnExerciseCard } from './OwnExerciseCard.tsx';
import { OwnQuestionCard } from './OwnQuestionCard.tsx';

interface Props {
  piece: Piece;
  number: number;
  progress: ProgressStore;
  seed: number;
}

/** A drill, or an instructor's own exercise or question. */
export function InlineCard({ piece, number, progress, seed }: Props): JSX.Element {
  if (piece.kind === 'exercise') return <OwnExerciseCard id={piece.id} own={piece.own!} />;
  if (piece.kind === 'question') return <OwnQuestionCard id={piece.id} own={piece.own!} />;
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
