import { useEffect, useState } from 'preact/hooks';
import type { Timeline } from './timeline.ts';
import { stopsPerSecond, usePlayback } from './use-playback.ts';

export const MAX_SPEED = 10;

/** Past this many stops a second, nobody can follow them one by one. */
const HURRIED_FROM = 30;

/** The player's part of a figure's state. */
export interface Playhead {
  step: number | 'end';
  speed: number;
}

/** What the buttons, the scrubber, the panes and the keys can do. A null target is out of reach. */
export interface Transport {
  timeline: Timeline;
  step: number;
  speed: number;
  playing: boolean;
  hurried: boolean;
  targets: Record<'back' | 'forward' | 'out' | 'backtrack', number | null>;
  seek: (step: number | null) => void;
  play: () => void;
  togglePlay: () => void;
  setSpeed: (speed: number) => void;
}

interface Surroundings {
  inView: boolean;
  /** More of the timeline is on its way, so reaching its end is not the end. */
  growing: boolean;
}

export function useTransport(
  timeline: Timeline,
  playhead: Playhead,
  update: (change: Partial<Playhead>) => void,
  { inView, growing }: Surroundings,
): Transport {
  const { lastStep, lastPosition } = timeline;
  const { speed } = playhead;
  const step = playhead.step === 'end' ? lastStep : Math.min(playhead.step, lastStep);
  const atEnd = step === lastStep;
  const [playing, setPlaying] = useState(false);

  const running = playing && inView && !atEnd;
  const rate = stopsPerSecond(speed, lastPosition);

  usePlayback(running, rate, (stops) => update({ step: timeline.forward(step, stops) }));
  useEffect(() => {
    if (playing && atEnd && !growing) setPlaying(false);
  }, [playing, atEnd, growing]);

  function play(): void {
    if (atEnd) update({ step: 0 });
    setPlaying(true);
  }

  return {
    timeline,
    step,
    speed,
    playing,
    hurried: running && rate > HURRIED_FROM,
    targets: {
      back: step > 0 ? timeline.back(step) : null,
      forward: atEnd ? null : timeline.forward(step),
      out: timeline.out(step),
      backtrack: timeline.nextBacktrack(step),
    },
    seek(target) {
      if (target === null || target > lastStep) return;
      setPlaying(false);
      update({ step: target });
    },
    play,
    togglePlay: playing ? () => setPlaying(false) : play,
    setSpeed: (wanted) => update({ speed: Math.max(1, Math.min(MAX_SPEED, wanted)) }),
  };
}
