import { Random } from '#engine/random/random.ts';

const SHUFFLES_TRIED = 40;

const isCode = (line: string): boolean => !/^\s*($|\/\/|#|\/\*.*\*\/$)/.test(line);

/**
 * The places of a solution's lines of code, counting from 0, in a shuffled order that is always the
 * same. Empty if there is nothing to put in order.
 */
export function shuffledLines(solution: string): number[] {
  const texts = solution.split('\n');
  const places = [...texts.keys()].filter((place) => isCode(texts[place]!));
  const lines = places.map((place) => texts[place]!);
  const random = new Random(solution.length);

  /** How many lines follow the one that they should. */
  const giveaways = (order: number[]): number =>
    order.filter((place, at) =>
      lines.some((line, own) => line === texts[place] && lines[own + 1] === texts[order[at + 1]!]),
    ).length;

  const orders = Array.from({ length: SHUFFLES_TRIED }, () => {
    const order = [...places];
    random.shuffle(order);
    return order;
  });
  return (
    orders
      .filter(([first]) => texts[first!] !== lines[0])
      .sort((a, b) => giveaways(a) - giveaways(b))[0] ?? []
  );
}
