import { useLayoutEffect, useRef } from 'preact/hooks';

/** How many timeline stops are played in a second, for speeds 1 to 10. */
const RATES = [0.5, 0.8, 1.2, 2, 3, 6, 12, 25, 50, 100];

/** At the top speeds, a run of any length takes no more than this many seconds. */
const MAX_SECONDS_BY_SPEED: Record<number, number> = { 8: 600, 9: 120, 10: 20 };

/** A frame later than this, as after a hidden tab, does not make up the lost time. */
const LONGEST_FRAME_MS = 100;

export function stopsPerSecond(speed: number, stops: number): number {
  return Math.max(RATES[speed - 1]!, stops / (MAX_SECONDS_BY_SPEED[speed] ?? Infinity));
}

/** While `running`, calls `advance` with the number of stops that have come due, once a frame. */
export function usePlayback(
  running: boolean,
  rate: number,
  advance: (stops: number) => void,
): void {
  const latest = useRef({ rate, advance });
  latest.current = { rate, advance };

  // A plain effect is cleaned up after the next frame, which would advance a run that has stopped.
  useLayoutEffect(() => {
    if (!running) return;
    // The first wait is shortened, so that the Play button responds at once.
    let due = 0.6;
    let before: number | null = null;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      due += (Math.min(now - (before ?? now), LONGEST_FRAME_MS) / 1000) * latest.current.rate;
      before = now;
      const stops = Math.floor(due);
      due -= stops;
      if (stops > 0) latest.current.advance(stops);
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}
