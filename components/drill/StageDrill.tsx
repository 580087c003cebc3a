import type { JSX } from 'preact';
import { DRILL_KEY, type DrillKey } from '#drills/drill.ts';
import { Button } from '#components/controls/Button.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import { CopyLink } from '#components/figure/CopyLink.tsx';
import { DrillCard } from './DrillCard.tsx';
import { useDrill } from './use-drill.ts';

/** The `Drill` tag: one family, and as many of its drills as the reader likes. */
export default function StageDrill({ id, ...initial }: DrillKey & { id: string }): JSX.Element {
  const { card, show } = useDrill(id, initial);
  const { family, seed } = card;
  return (
    <DrillCard
      {...card}
      tools={() => (
        <>
          <Button icon="dice" onClick={() => show({ family, seed: rollSeed() })}>
            Another like it
          </Button>
          <CopyLink id={id} state={() => ({ family, seed })} schema={DRILL_KEY} />
        </>
      )}
    />
  );
}
