// What must hold for any text at all: the compiler answers, in words, and never falls over.
import { expect } from 'vitest';
import { runnerInNode } from '#sandbox/in-node.ts';
import { recordWith, type Ending } from '#recording/recording.ts';

/** What a fault in our own code would say. */
const OUR_FAULT =
  /TypeError|ReferenceError|SyntaxError|RangeError|InternalError|Cannot read prop|is not a function\b|\[object |⚠|undefined/;

export async function expectToSurvive(code: string, call = ''): Promise<Ending> {
  const job = { language: 'java', code, call, steps: 3000, quiet: true } as const;
  const { ending } = await recordWith(runnerInNode, job);
  const said = `${JSON.stringify(ending)} for\n${code.slice(0, 2000)}`;
  if (ending.kind === 'limit') expect(ending.limit, said).not.toBe('time');
  if (ending.kind === 'error' || ending.kind === 'refused') {
    expect(ending.message, said).toMatch(/[a-z]{3}/);
    expect(code.includes('undefined') ? '' : ending.message, said).not.toMatch(OUR_FAULT);
    expect(ending.line ?? 1, said).toBeGreaterThan(0);
    expect(ending.line ?? 1, said).toBeLessThanOrEqual(code.split(/\r\n?|\n/).length);
  }
  return ending;
}
