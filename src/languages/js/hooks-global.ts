/** The global through which instrumented code reaches the hooks. */
export const HOOKS = '__hooks$';
