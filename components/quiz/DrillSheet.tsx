import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { makeDrill, promptOf } from '#drills/drill.ts';
import { keyOf } from '#drills/judge.ts';
import { makeSheet, type Mix } from '#drills/sheet.ts';
import { ByLanguage } from '#components/controls/ByLanguage.tsx';
import { Inline } from '#components/controls/Inline.tsx';
import { DrillCode } from '#components/drill/DrillCode.tsx';

interface Props {
  mix: Mix;
  seed: number;
  withKey: boolean;
}

export function DrillSheet({ mix, seed, withKey }: Props): JSX.Element {
  const drills = useMemo(() => makeSheet(mix, seed).map(makeDrill), [mix, seed]);
  return (
    <ol class="drill-sheet">
      {drills.map((drill) => (
        <li>
          <p>
            <ByLanguage>{(language) => <Inline text={promptOf(drill, language)} />}</ByLanguage>
          </p>
          <DrillCode drill={drill} />
          <div class="quiz-lines">
            {withKey && (
              <ByLanguage>{(language) => <Inline text={keyOf(drill, language)} />}</ByLanguage>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
