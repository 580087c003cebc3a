/** Instrumented code reaches the hooks through this global. */
export const HOOKS = '__hooks$';
