import { displaceMidpoint } from '#engine/coast/displace.ts';
import type { Point } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';

/** Pass by pass, where the answer goes call by call. */
function of(a: Point, b: Point, passes: number): Case {
  let line = [a, b];
  for (let pass = 0; pass < passes; pass++) {
    line = line.flatMap((point, index, all) =>
      index === 0 ? [point] : [displaceMidpoint(all[index - 1]!, point, 0.25), point],
    );
  }
  return { inputs: { a, b, passes }, expected: line.slice(0, -1) };
}

export default {
  title: 'Subdivide an edge',
  call: 'subdivide(a, b, passes)',
  recursive: true,
  hints: [
    'With no passes left, the edge stays straight, and the answer is `[a]`.',
    'Otherwise find `middle = bump(a, b)`. That makes two edges, and each needs one pass fewer.',
    '`[...first, ...second]` joins two arrays.',
  ],
  examples: [of([0, 0], [8, 0], 1), of([0, 0], [8, 0], 3)],
  hidden: [0, 1, 2, 4].flatMap((passes) => [
    of([0, 0], [4, 0], passes),
    of([1, 5], [3, 1], passes),
  ]),
} satisfies ExercisePlan;
