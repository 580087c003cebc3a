// Takes in what the guest writes. A program can write there too, so none of it is taken on trust.
import * as v from 'valibot';
import { unpack, type Packed } from '#recording/packing.ts';
import { LIMITS } from '#sandbox/limits.ts';
import type { Answer, Ending, Outline, Part } from '#recording/recording.ts';
import { CHANNELS } from './guest-source.ts';
import { OpChecker } from './op-checker.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(2 * most));
const name = text(LIMITS.codeCharacters);

const OUTLINE = v.object({
  sites: v.array(
    v.object({
      line: count,
      from: count,
      to: count,
      callee: v.exactOptional(name),
      arguments: v.exactOptional(count),
      unused: v.exactOptional(v.literal(true)),
      loop: v.exactOptional(v.tuple([count, count])),
      end: v.exactOptional(v.literal(true)),
    }),
  ),
  functions: v.array(
    v.object({
      name: v.nullable(name),
      line: count,
      parameters: v.array(name),
      around: v.exactOptional(v.array(v.tuple([name, name]))),
      indexes: v.array(v.array(v.nullable(name))),
    }),
  ),
});

const ENDING = v.variant('kind', [
  v.object({
    kind: v.literal('returned'),
    text: text(LIMITS.resultCharacters),
    answers: v.exactOptional(v.array(v.unknown())),
  }),
  v.object({
    kind: v.picklist(['error', 'refused']),
    line: v.nullable(count),
    message: text(LIMITS.resultCharacters),
    inGiven: v.exactOptional(v.literal(true)),
  }),
  v.object({
    kind: v.literal('limit'),
    limit: v.picklist(['steps', 'depth', 'stack', 'memory', 'output']),
  }),
]);

const MESSAGE = v.union([
  v.object({ outline: OUTLINE }),
  v.object({ part: v.object({ atoms: v.array(v.string()), steps: count, full: v.boolean() }) }),
  v.object({ ending: ENDING }),
]);

const ANSWER = v.object({ value: v.unknown(), inputs: v.record(v.string(), v.unknown()) });

export class Inbox {
  ending: Ending | null = null;
  private checker: OpChecker | null = null;
  private ops = new Int32Array();
  private readonly answers: number;
  private readonly onPart: (part: Part) => void;

  /** `answers` is how many a run that returns must give. */
  constructor(answers: number, onPart: (part: Part) => void) {
    this.answers = answers;
    this.onPart = onPart;
  }

  /** Whether the program has begun. */
  get isOpen(): boolean {
    return this.checker !== null;
  }

  /** Throws if it is not what the guest would write. */
  take(descriptor: number, bytes: Uint8Array): void {
    if (descriptor === CHANNELS.ops) this.ops = new Int32Array(bytes.slice().buffer);
    if (descriptor !== CHANNELS.messages) return;
    const message = v.parse(MESSAGE, JSON.parse(new TextDecoder().decode(bytes)));
    if ('outline' in message) this.open(message.outline);
    else if ('ending' in message) this.ending = this.unpacked(message.ending);
    else {
      const part = { ...message.part, ops: this.ops };
      this.ops = new Int32Array();
      this.checker!.check(part);
      this.onPart(part);
    }
  }

  private open(outline: Outline): void {
    // The first comes before any of the program has run.
    if (this.checker) throw new Error('a second outline');
    this.checker = new OpChecker(outline);
    this.onPart({ outline, ops: [], atoms: [], steps: 0, full: false });
  }

  private unpacked(ending: v.InferOutput<typeof ENDING>): Ending {
    if (ending.kind !== 'returned') return ending;
    const { answers = [], ...rest } = ending;
    if (answers.length !== this.answers) throw new Error('the wrong number of answers');
    const plain = answers.map((packed): Answer => v.parse(ANSWER, unpack(packed as Packed)));
    return plain.length > 0 ? { ...rest, answers: plain } : rest;
  }
}
