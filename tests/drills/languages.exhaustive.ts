import { describe, test } from 'vitest';
import { makeDrill } from '#drills/drill.ts';
import { FAMILY_IDS } from '#drills/families.ts';
import { LANGUAGES } from '#languages/registry.ts';
import { expectAgreement } from './agreement.ts';

const SEEDS = Number(process.env.DRILL_SEEDS ?? 20);

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(FAMILY_IDS)(
    `%s runs as its answer says, for ${SEEDS} seeds`,
    async (family) => {
      for (let seed = 100; seed < 100 + SEEDS; seed++)
        await expectAgreement(makeDrill({ family, seed }), language);
    },
    60_000 + 200 * SEEDS,
  );
});
