import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { displaceMidpoint } from '#engine/coast/displace.ts';
import { distance, type Point } from '#engine/coast/geometry.ts';
import { dotsPath, linePath } from '#components/board/paths.ts';
import { useInView } from '#components/controls/use-in-view.ts';
import { usePlayback } from '#components/player/use-playback.ts';
import { Strides } from '../shared/SeaChart.tsx';

const SECONDS_A_WALK = 4;
const LEG = 1.15;

/** The dividers go round once whenever they are given new stops. */
export function Walking({
  stops,
  within,
}: {
  stops: Point[];
  within: RefObject<Element>;
}): JSX.Element {
  const [walked, setWalked] = useState(Infinity);
  useEffect(() => {
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) setWalked(2);
  }, [stops]);
  const walking = walked < stops.length;
  usePlayback(useInView(within) && walking, Math.max(5, stops.length / SECONDS_A_WALK), (strides) =>
    setWalked((done) => done + strides),
  );

  const done = stops.slice(0, walked);
  const [a, b] = walking ? done.slice(-2) : stops;
  const span = a && b ? distance(a, b) : 0;
  const hinge =
    a && b && displaceMidpoint(a, b, Math.sqrt(Math.max(LEG ** 2 - span ** 2 / 4, 0.3)) / span);
  return (
    <g>
      <Strides stops={stops} faint={walking} />
      {walking && <Strides stops={done} />}
      {hinge && (
        <g data-unsaved>
          <path class="pen" d={linePath([a, hinge, b])} />
          <path class="pen points" d={dotsPath([hinge])} />
        </g>
      )}
    </g>
  );
}
