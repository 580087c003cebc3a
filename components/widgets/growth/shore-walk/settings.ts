import { ANY_CELL, picture } from '#state/fields.ts';
import { setting, toggle, type ValuesOf } from '#components/figure/settings.tsx';

export const SETTINGS = {
  map: setting(picture()),
  from: setting(ANY_CELL),
  baseCase: toggle('Base case', { default: true }),
};
export type Settings = ValuesOf<typeof SETTINGS>;
