// Validates a recording's ops, so that the player can still read whatever a program forges.
import { LIMITS } from '#sandbox/limits.ts';
import {
  AT,
  ATOM,
  CALL,
  CALLED,
  CALLING,
  CONTINUES,
  EXITS,
  GLOBALS,
  INSERT,
  KINDS,
  LINE,
  NEW,
  OBJECT,
  OP_SIZE,
  payloadOf,
  PRINT,
  REMEMBERED,
  REMOVE,
  RESUME,
  RETURN,
  SET,
  SIZE,
  tagOf,
  TEST,
  WHOLE,
  WRAPPED,
  type Kind,
  type Value,
} from '#recording/ops.ts';
import type { Outline, Part } from '#recording/recording.ts';

/** The guest checks its limits only between steps, so it may exceed them by up to this factor. */
const LIMIT_MARGIN = 8;

const within = (index: number, length: number): boolean => index >= 0 && index < length;

export class OpChecker {
  private readonly outline: Outline;
  /** These two lists are indexed by an object's id. */
  private readonly kinds: Kind[] = [];
  private readonly lengths: number[] = [];
  private depth = 0;
  private atoms = 0;
  private characters = 0;
  private ops = 0;

  constructor(outline: Outline) {
    this.outline = outline;
    this.kinds[GLOBALS] = 'variables';
  }

  /** Throws at the first invalid op. */
  check({ ops, atoms }: Part): void {
    this.atoms += atoms.length;
    this.ops += ops.length / OP_SIZE;
    for (const atom of atoms) this.characters += atom.length + 1;
    if (
      ops.length % OP_SIZE !== 0 ||
      this.ops > LIMIT_MARGIN * LIMITS.recordedOps ||
      this.characters > LIMIT_MARGIN * LIMITS.recordedCharacters
    )
      throw new Error('a part of the wrong size');
    for (let at = 0; at < ops.length; at += OP_SIZE)
      if (!this.isValidOp(ops[at]!, ops[at + 1]!, ops[at + 2]!, ops[at + 3]!))
        throw new Error(`an unsound op, ${ops[at]!}`);
  }

  private isValidOp(op: number, a: number, b: number, c: number): boolean {
    const { sites, functions } = this.outline;
    switch (op) {
      case CALL:
        this.depth++;
        return (
          within(a, functions.length) && within(c, sites.length + 1) && this.add(b, 'variables')
        );
      case RETURN:
        return (
          this.depth-- > 0 && within(a, sites.length) && within(b, EXITS.length) && this.isValue(c)
        );
      case CONTINUES:
        return this.kinds[a] === 'variables';
      case REMEMBERED:
        return within(a, functions.length) && this.isValue(c) && this.add(b, 'variables');
      case RESUME:
        return true;
      case LINE:
      case AT:
      case CALLING:
      case TEST:
      case WRAPPED:
        return within(a, sites.length);
      case CALLED:
        return within(a, sites.length) && this.isValue(b);
      case NEW:
        return b > 0 && within(b, KINDS.length) && this.isAtom(c) && this.add(a, KINDS[b]!);
      case SET:
      case INSERT:
      case REMOVE:
        return within(a, this.kinds.length) && this.isValue(c) && this.change(op, a, b);
      case SIZE:
        return within(a, this.kinds.length);
      default:
        return op === PRINT && this.isAtom(a);
    }
  }

  private add(id: number, kind: Kind): boolean {
    this.lengths[this.kinds.length] = 0;
    return id === this.kinds.push(kind) - 1;
  }

  private change(op: number, id: number, key: Value): boolean {
    const kind = this.kinds[id];
    if (kind !== 'list')
      return (
        op !== INSERT && (kind === 'set' || kind === 'map' ? this.isValue(key) : this.isAtom(key))
      );
    const length = this.lengths[id]!;
    this.lengths[id] = length + (op === INSERT ? 1 : op === REMOVE ? -1 : 0);
    return tagOf(key) === WHOLE && within(payloadOf(key), op === INSERT ? length + 1 : length);
  }

  private isAtom(value: Value): boolean {
    return tagOf(value) === ATOM && within(payloadOf(value), this.atoms);
  }

  private isValue(value: Value): boolean {
    if (tagOf(value) !== OBJECT) return tagOf(value) === WHOLE || this.isAtom(value);
    return (this.kinds[payloadOf(value)] ?? 'variables') !== 'variables';
  }
}
