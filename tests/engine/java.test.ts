import { expect, test } from 'vitest';
import { isLand } from '../../src/engine/grid/ocean.ts';
import { isValidExpansion, readPicture } from '../../src/engine/index.ts';
import { HAS_JDK, withJava } from './jdk.ts';

test.skipIf(!HAS_JDK)('the Java of stage 2 judges every cell as the engine does', () => {
  const ocean = readPicture('##... .#... .#### .....');
  const symbol = (row, col) =>
    isValidExpansion(ocean, row, col) ? '+' : isLand(ocean, row, col) ? '#' : '.';
  const lines = [-1, 0, 1, 2, 3, 4].map((row) =>
    [-1, 0, 1, 2, 3, 4, 5].map((col) => symbol(row, col)).join(''),
  );
  expect(withJava((java) => java('GrowingByHand'))).toBe(`${lines.join('\n')}\n`);
});
