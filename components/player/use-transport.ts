import { useEffect, useRef, useState } from 'preact/hooks';
import type { Timeline } from './timeline.ts';
import { stopsPerSecond, usePlayback } from './use-playback.ts';

export const MAX_SPEED = 10;

/** Past this many stops a second, nobody can follow them one by one. */
const FAST_FROM = 30;

/** The player's part of a figure's state. */
export interface Playhead {
  step: number | 'end';
  speed: number;
}

export type Move = 'back' | 'forward' | 'over' | 'out' | 'landmark';

/** What the buttons, the scrubber, the panes and the keys can do. */
export interface Transport {
  timeline: Timeline;
  step: number;
  speed: number;
  playing: boolean;
  /** It is playing too fast to follow. */
  playingFast: boolean;
  can: (move: Move) => boolean;
  /** Moves from the step that has been reached by now, even if the caller was drawn before it. */
  go: (move: Move) => void;
  seek: (step: number) => void;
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

  function seek(target: number): void {
    if (target > lastStep) return;
    setPlaying(false);
    update({ step: target });
  }

  const reached = useRef(step);
  reached.current = step;

  function play(): void {
    if (atEnd) update({ step: 0 });
    setPlaying(true);
  }

  return {
    timeline,
    step,
    speed,
    playing,
    playingFast: running && rate > FAST_FROM,
    can: (move) => targetOf(move, timeline, step) !== null,
    go(move) {
      const target = targetOf(move, timeline, reached.current);
      if (target !== null) seek(target);
    },
    seek,
    play,
    togglePlay: playing ? () => setPlaying(false) : play,
    setSpeed: (wanted) => update({ speed: Math.max(1, Math.min(MAX_SPEED, wanted)) }),
  };
}

function targetOf(move: Move, timeline: Timeline, step: number): number | null {
  switch (move) {
    case 'back':
      return step > 0 ? timeline.back(step) : null;
    case 'forward':
      return step < timeline.lastStep ? timeline.forward(step) : null;
    case 'over':
      return timeline.over(step);
    case 'out':
      return timeline.out(step);
    case 'landmark':
      return timeline.nextLandmark(step);
  }
}
