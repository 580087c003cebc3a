import type { Strategy } from '#engine/sandbars/strategies.ts';

export const STRATEGY_NAMES: Record<Strategy, string> = {
  plain: 'Plain',
  pruned: 'Pruned',
  tightest: 'Tightest first',
};
