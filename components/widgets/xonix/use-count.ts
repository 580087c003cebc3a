import type { RefObject } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../src/engine/xonix/game.ts';
import { useInView } from '../../controls/use-in-view.ts';
import { usePlayback } from '../../player/use-playback.ts';
import { takeCensus, type Census } from '../capture/census.tsx';

const SECONDS_A_COUNT = 2;

/** During the freeze, the count and how many of its waves have been shown. */
export function useCount(
  game: Game,
  area: RefObject<Element>,
): { census: Census; shown: number } | null {
  const census = useMemo(
    () => (game.phase === 'counting' ? takeCensus(game) : null),
    [game.phase, game.ticks],
  );
  const [progress, setProgress] = useState({ of: census, shown: 0 });
  const shown = progress.of === census ? progress.shown : 0;
  const waves = census?.waves ?? 0;
  usePlayback(
    useInView(area) && census !== null && shown <= waves,
    Math.max(8, waves / SECONDS_A_COUNT),
    (more) =>
      setProgress({
        of: census,
        shown: matchMedia('(prefers-reduced-motion: reduce)').matches ? waves + 1 : shown + more,
      }),
  );
  return census && { census, shown };
}
