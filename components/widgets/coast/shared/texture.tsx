// The three settings of a coast, for every figure that has them.
import type { JSX } from 'preact';
import { HURST, PASSES, ROUGHNESS, type Texture } from '#engine/coast/displace.ts';
import { decimal, whole } from '#state/fields.ts';
import { Slider } from '#components/controls/Slider.tsx';
import { twoPlaces } from '#components/controls/words.ts';

export const TEXTURE_FIELDS = {
  roughness: decimal(ROUGHNESS),
  hurst: decimal(HURST),
  passes: whole(PASSES.min, PASSES.max),
};

const SLIDERS = {
  roughness: { label: 'Roughness', ...ROUGHNESS, step: 0.01, format: twoPlaces },
  hurst: { label: 'Hurst exponent H', ...HURST, step: 0.05, format: twoPlaces },
  passes: { label: 'Subdivision passes', ...PASSES },
};

interface Props<Name extends keyof Texture> {
  names: Name[];
  values: Pick<Texture, Name>;
  onChange: (change: Pick<Texture, Name>) => void;
}

export function TextureSliders<Name extends keyof Texture>({
  names,
  values,
  onChange,
}: Props<Name>): JSX.Element {
  return (
    <>
      {names.map((name: keyof Texture) => (
        <Slider
          key={name}
          {...SLIDERS[name]}
          value={values[name as Name]}
          onChange={(value) => onChange({ [name]: value } as Pick<Texture, Name>)}
        />
      ))}
    </>
  );
}
