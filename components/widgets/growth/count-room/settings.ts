import { ANY_CELL, oneOf, pictureUpTo } from '#state/fields.ts';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';

export const SETTINGS = {
  map: setting(pictureUpTo({ rows: 20, cols: 30 })),
  from: setting(ANY_CELL),
  method: setting(oneOf('recursion', 'queue'), { default: 'recursion' }),
};
export type Settings = ValuesOf<typeof SETTINGS>;
