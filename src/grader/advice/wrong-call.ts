// What the recording shows about a call that gave a wrong answer.
import type { Blame } from './blame.ts';
import type { Evidence } from './evidence.ts';
import { CIRCUMSTANCES, SOURCES } from './origins.ts';
import { sceneOf, type Fact, type Scene } from './scene.ts';
import { SLIPS } from './slips.ts';

export interface Finding {
  text: string;
  step: number;
  /** Set if it names a slip, so that there is no need to say more about the case. */
  slip?: string;
}

function firstOf(facts: Fact[], scene: Scene): ReturnType<Fact> {
  return facts.reduce<ReturnType<Fact>>((found, fact) => found ?? fact(scene), null);
}

export function explainWrongCall(evidence: Evidence, blame: Blame, depth: number): Finding {
  const scene = sceneOf(evidence, blame, depth);
  for (const [fact, slip] of SLIPS) {
    const found = fact(scene);
    if (found) return { text: found.text, step: found.step ?? blame.call.end, slip };
  }
  const found = firstOf(SOURCES, scene)!;
  const more = CIRCUMSTANCES.flatMap((fact) => fact(scene)?.text ?? []);
  return {
    text: [found.text, ...more].join(' '),
    step: found.step ?? blame.call.end,
  };
}
