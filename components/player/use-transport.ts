import { useEffect, useRef, useState } from 'preact/hooks';
import type { Timeline } from './timeline.ts';
import { stopsPerSecond, usePlayback } from './use-playback.ts';

export const MAX_SPEED = 10;

/** Past this many stops a second, nobody can follow them one by one. */
const FAST_STOPS_PER_SECOND = 30;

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
  /** True while the player is playing too fast for a reader to follow each step. */
  playingFast: boolean;
  can: (move: Move) => boolean;
  /**
   * Moves from the latest step, even if the component that calls this was rendered at an earlier
   * step.
   */
  go: (move: Move) => void;
  seek: (step: number) => void;
  play: () => void;
  togglePlay: () => void;
  setSpeed: (speed: number) => void;
}

interface PlaybackConditions {
  inView: boolean;
  /**
   * True while the run is still being recorded, so playback does not stop at the timeline's current
   * end.
   */
  growing: boolean;
}

export function useTransport(
  timeline: Timeline,
  playhead: Playhead,
  update: (change: Partial<Playhead>) => void,
  { inView, growing }: PlaybackConditions,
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
    playingFast: running && rate > FAST_STOPS_PER_SECOND,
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
