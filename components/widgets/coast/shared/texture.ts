import { HURST, PASSES, ROUGHNESS } from '#engine/coast/displace.ts';
import { twoPlaces } from '#components/controls/words.ts';
import { slider } from '#components/figure/settings.tsx';

/** The three settings of a coast, for every figure that has them. */
export const TEXTURE = {
  passes: slider('Subdivision passes', { ...PASSES, default: PASSES.usual }),
  roughness: slider('Roughness', {
    ...ROUGHNESS,
    default: ROUGHNESS.usual,
    step: 0.01,
    format: twoPlaces,
  }),
  hurst: slider('Hurst exponent H', {
    ...HURST,
    default: HURST.usual,
    step: 0.05,
    format: twoPlaces,
  }),
};

/** The board on which coasts are measured. */
export const BOARD = { rows: 10, cols: 11 };
