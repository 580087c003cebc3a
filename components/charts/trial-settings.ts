import { randomSeed, whole } from '#state/fields.ts';
import type { Trials } from '#worker/protocol.ts';
import { setting, slider, type Setting, type SettingsFor } from '#components/figure/settings.tsx';

/** These two settings repeat an experiment exactly. `ExperimentBar` draws their controls. */
export function trialSettings(batch: number): SettingsFor<Trials> {
  return {
    randomSeed: setting(randomSeed(), { default: 1 }),
    runs: setting(whole(0, batch), { default: 0, about: 'How many to make as it opens' }),
  };
}

export function pitsSlider(max: number, initial: number): Setting<number> {
  return slider('Pits', { min: 0, max, default: initial, format: (share) => `${share}%` });
}
