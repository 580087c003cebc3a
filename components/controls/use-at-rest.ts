import { useEffect, useRef, useState } from 'preact/hooks';

const PAUSE_MS = 150;

/**
 * The value as it was when it last stood still. A lone change shows at once. Changes that come on
 * its heels, as in a drag, show at the next pause.
 */
export function useAtRest<Value>(value: Value): Value {
  const held = useRef({ value, busy: false });
  const [, redraw] = useState(0);
  if (!held.current.busy) held.current.value = value;

  useEffect(() => {
    held.current.busy = true;
    const timer = setTimeout(() => {
      held.current.busy = false;
      if (held.current.value !== value) redraw((times) => times + 1);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);

  return held.current.value;
}
