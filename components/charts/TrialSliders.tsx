import type { JSX } from 'preact';
import { Slider } from '#components/controls/Slider.tsx';

interface Plan {
  pitPercent: number;
  target: number;
  runs: number;
}

interface Props {
  plan: Plan;
  mostPits: number;
  targets: [least: number, most: number];
  onChange: (change: Partial<Plan>) => void;
}

/** For an experiment on pitted oceans. Moving either slider clears its results. */
export function TrialSliders({
  plan,
  mostPits,
  targets: [min, max],
  onChange,
}: Props): JSX.Element {
  return (
    <>
      <Slider
        label="Pits"
        value={plan.pitPercent}
        min={0}
        max={mostPits}
        format={(share) => `${share}%`}
        onChange={(pitPercent) => onChange({ pitPercent, runs: 0 })}
      />
      <Slider
        label="Target size"
        value={plan.target}
        min={min}
        max={max}
        onChange={(target) => onChange({ target, runs: 0 })}
      />
    </>
  );
}
