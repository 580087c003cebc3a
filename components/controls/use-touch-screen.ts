import { useEffect, useState } from 'preact/hooks';

/** Whether the reader points with a finger, and so may have no keys to press. */
export function useTouchScreen(): boolean {
  const [touch, setTouch] = useState(false);
  useEffect(() => setTouch(matchMedia('(pointer: coarse)').matches), []);
  return touch;
}
