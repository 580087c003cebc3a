import { count } from '#components/controls/words.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

export function timeFor(seconds: number): string {
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `about ${count(Math.round(seconds / unit[1]), unit[0])}` : 'less than a second';
}
