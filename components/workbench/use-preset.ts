import { useEffect, useState } from 'preact/hooks';
import { fetchPreset, type Loaded, type Preset } from './presets.ts';

/** A preset's recording, which is fetched once its figure has woken. Null until then. */
export function usePreset(preset: Preset): Loaded | Error | null {
  const [outcome, setOutcome] = useState<Loaded | Error | null>(null);
  useEffect(
    () => void fetchPreset(preset).then(setOutcome, (error: unknown) => setOutcome(error as Error)),
    [],
  );
  return outcome;
}
