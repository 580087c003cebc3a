import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isLoss, newGame, type Game } from '#engine/xonix/game.ts';
import { play, type Input, type Way } from '#engine/xonix/play.ts';
import { useInView } from '#components/controls/use-in-view.ts';
import { useFigureKeys } from '#components/figure/use-figure-keys.ts';
import { usePlayback } from '#components/player/use-playback.ts';
import { Steering } from './steering.ts';

const DIRECTION_BY_KEY: Record<string, Way> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export const ticksPerSecond = (speed: number): number => 2 * speed;

export interface Controls {
  /** False while paused, and after a win or a loss. */
  running: boolean;
  /** Plays, resumes, or goes on to the next life or level. */
  start: () => void;
  pause: () => void;
  restart: () => void;
  capture: () => void;
  press: (way: Way | 'wait') => void;
  release: (way: Way) => void;
  focusBoard: () => void;
}

interface Setup {
  game: Game;
  onGame: (game: Game) => void;
  turns: boolean;
  speed: number;
  /** The game pauses when the focus leaves this element. */
  area: RefObject<HTMLElement>;
  board: RefObject<HTMLElement>;
}

/** The game's side effects: the clock, the keys and the focus. */
export function useControls({ game, onGame, turns, speed, area, board }: Setup): Controls {
  const [running, setRunning] = useState(false);
  const steering = useMemo(() => new Steering(), []);
  // Two inputs may come before the next render, and the second must build on the first.
  const latest = useRef(game);
  latest.current = game;

  function show(next: Game): void {
    latest.current = next;
    onGame(next);
    if (next.phase === 'won' || isLoss(next.phase)) setRunning(false);
  }
  const send = (input: Input): void => show(play(latest.current, input));

  function pause(): void {
    steering.releaseAll();
    setRunning(false);
  }

  const focusBoard = (): void => board.current!.focus({ preventScroll: true });

  function start(): void {
    focusBoard();
    setRunning(true);
    send('continue');
  }

  function press(way: Way | 'wait'): void {
    if (way !== 'wait') steering.press(way);
    if (turns) send(way);
  }

  // A late frame is one tick, however late it is, so the game never hurries to catch up.
  usePlayback(running && !turns && game.phase === 'playing', ticksPerSecond(speed), () =>
    send(steering.next()),
  );

  const inView = useInView(area);
  useEffect(() => {
    if (!inView) pause();
  }, [inView]);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('blur', pause, { signal });
    addEventListener('keyup', onKeyUp, { signal });
    document.addEventListener('visibilitychange', pause, { signal });
    const element = area.current!;
    const onLeave = ({ relatedTarget }: FocusEvent): void => {
      if (!element.contains(relatedTarget as Node | null)) pause();
    };
    element.addEventListener('focusout', onLeave, { signal });
    return () => listening.abort();
  }, []);

  function capture(): void {
    if (latest.current.phase !== 'counting') return;
    // An arrow that was tapped during the freeze is stale by now.
    steering.next();
    start();
    send('capture');
  }

  function restart(): void {
    pause();
    show(newGame(game.rules, game.level));
    focusBoard();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const way = DIRECTION_BY_KEY[event.key];
    const onBoard = event.target === board.current;
    const steers = running || (turns && game.phase === 'playing');
    // An arrow that is still down when the game stops must not start to scroll the page.
    if (way && !steers && !steering.holds(way)) return;
    if (way) {
      if (steers && !(turns && event.repeat)) press(way);
    } else if (key === 'p') (running ? pause : start)();
    else if (key === 'c') capture();
    else if (key === 'enter' && onBoard) (game.lives === 0 ? restart : start)();
    else if (key === ' ' && onBoard && steers) press('wait');
    else return;
    event.preventDefault();
  }

  useFigureKeys(area, onKeyDown);

  function onKeyUp({ key }: KeyboardEvent): void {
    const way = DIRECTION_BY_KEY[key];
    if (way) steering.release(way);
  }

  return {
    running,
    start,
    pause,
    restart,
    capture,
    press,
    release: (way) => steering.release(way),
    focusBoard,
  };
}
