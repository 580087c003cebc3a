import type { RungKind } from '#state/progress/climbing.ts';

/** In the order in which help fades. `icon` is a path on a square of 24. */
export const RUNG_KINDS: Record<RungKind, { name: string; means: string; icon: string }> = {
  trace: {
    name: 'Trace',
    means: 'Follow correct code by hand.',
    icon: 'M2.5 12C5 7.5 8.5 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-6 6.5-9.5 6.5S5 16.5 2.5 12M14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  },
  order: {
    name: 'Order',
    means: 'Put shuffled lines in order.',
    icon: 'M8 19V5M4 9l4-4 4 4M16 5v14m-4-4 4 4 4-4',
  },
  gap: {
    name: 'Fill',
    means: 'Supply the missing piece.',
    icon: 'M8 5H4v14h4M16 5h4v14h-4M10 15h4',
  },
  fix: {
    name: 'Fix',
    means: 'Find the one bug.',
    icon: 'M8 10a4 4 0 0 1 8 0v5a4 4 0 0 1-8 0zM3.5 13H8m8 0h4.5M5 7l3 2.5M19 7l-3 2.5M5 19.5 8.2 17M19 19.5 15.8 17M10 6 9 4m5 2 1-2',
  },
  write: { name: 'Write', means: 'Write the whole function.', icon: 'M4 20l1-4L16 5l3 3L8 19z' },
  new: {
    name: 'Solve',
    means: 'Meet a new problem.',
    icon: 'm12 3 2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z',
  },
};
