import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { fetchPreset, type Loaded, type Preset } from './presets.ts';

/** Kept, so that a Reset or a second switch of language has no wait. */
const fetched = new WeakMap<Preset, Loaded>();

/** A preset's recording, which is fetched once its figure has woken. Null until then. */
export function usePreset(
  preset: Preset,
  onReady?: (ready: boolean) => void,
): Loaded | Error | null {
  const [settled, setSettled] = useState<{ preset: Preset; error?: Error }>();
  const kept = fetched.get(preset);
  useEffect(() => {
    // What counts is what was drawn. Another view's fetch may have ended since, and draws nothing here.
    if (kept) return;
    let wanted = true;
    void fetchPreset(preset)
      .then(
        (loaded) => (fetched.set(preset, loaded), { preset }),
        (error: unknown) => ({ preset, error: error as Error }),
      )
      .then((outcome) => wanted && setSettled(outcome));
    return () => void (wanted = false);
  }, [preset]);
  const outcome = kept ?? (settled?.preset === preset ? settled.error! : null);
  useLayoutEffect(() => onReady?.(outcome !== null), [outcome]);
  return outcome;
}
