import type { Transport } from './use-transport.ts';

interface Shortcut {
  keys: string[];
  shown: string;
  does: string;
  act: (transport: Transport) => void;
}

export const SHORTCUTS: Shortcut[] = [
  { keys: [' ', 'k'], shown: 'Space K', does: 'Play or pause', act: (t) => t.togglePlay() },
  { keys: ['arrowright'], shown: '→', does: 'Step', act: (t) => t.go('forward') },
  { keys: ['arrowleft'], shown: '←', does: 'Step back', act: (t) => t.go('back') },
  { keys: ['n'], shown: 'N', does: 'Step over the next call', act: (t) => t.go('over') },
  { keys: ['o'], shown: 'O', does: 'Step out of this call', act: (t) => t.go('out') },
  { keys: ['b'], shown: 'B', does: 'Next backtrack', act: (t) => t.go('landmark') },
  { keys: ['home'], shown: 'Home', does: 'First step', act: (t) => t.seek(0) },
  { keys: ['end'], shown: 'End', does: 'Last step', act: (t) => t.seek(t.timeline.lastStep) },
  { keys: ['+', '='], shown: '+', does: 'Faster', act: (t) => t.setSpeed(t.speed + 1) },
  { keys: ['-'], shown: '−', does: 'Slower', act: (t) => t.setSpeed(t.speed - 1) },
];

export function runShortcut(event: KeyboardEvent, transport: Transport): void {
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.act(transport);
}
