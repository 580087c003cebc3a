import type { RefObject } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '#engine/xonix/game.ts';
import { useInView } from '#components/controls/use-in-view.ts';
import { usePlayback } from '#components/player/use-playback.ts';
import { countRegions, type RegionCount } from '../shared/region-count.tsx';

const SECONDS_A_COUNT = 2;

/** During the freeze, the count and how many of its waves have been shown. */
export function useCount(
  game: Game,
  area: RefObject<Element>,
): { counted: RegionCount; shown: number } | null {
  const counted = useMemo(
    () => (game.phase === 'counting' ? countRegions(game) : null),
    [game.phase, game.ticks],
  );
  const [progress, setProgress] = useState({ of: counted, shown: 0 });
  const shown = progress.of === counted ? progress.shown : 0;
  const waves = counted?.waves ?? 0;
  usePlayback(
    useInView(area) && counted !== null && shown <= waves,
    Math.max(8, waves / SECONDS_A_COUNT),
    (more) =>
      setProgress({
        of: counted,
        shown: matchMedia('(prefers-reduced-motion: reduce)').matches ? waves + 1 : shown + more,
      }),
  );
  return counted && { counted, shown };
}
