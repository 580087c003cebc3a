// What the guests of all languages share. It is sent once, and handed to each as it starts.
export { LIMITS } from '../../limits.ts';
export { ATOMS, fitsWhole } from '#recording/ops.ts';
export { drive, type Body, type Pilot } from './drive.ts';
export type { Heap, Inspector, Watched } from './heap.ts';
export { Hooks, limitOf, NO_SITE, PAUSED, type Frame } from './hooks.ts';
export { Session, type GuestMethods, type StartArguments } from './session.ts';
