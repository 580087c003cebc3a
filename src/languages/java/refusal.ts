import { Refusal } from '#sandbox/refusal.ts';

/** An origin says which of a job's three source texts something was written in. */
export type Origin = 'code' | 'given' | 'call';

/**
 * A span is a range of source text. `line` is the line that javac would report, which may not be
 * the span's first.
 */
export interface Span {
  from: number;
  to: number;
  line: number;
  origin: Origin;
}

export class JavaRefusal extends Refusal {
  readonly origin: Origin;

  constructor(message: string, { line, origin }: Pick<Span, 'line' | 'origin'>) {
    super(message, line);
    this.origin = origin;
  }
}

/** Refuses code that javac refuses too. */
export function refuse(at: Pick<Span, 'line' | 'origin'>, message: string): never {
  throw new JavaRefusal(message, at);
}

/** Refuses valid Java that this compiler does not support. */
export function unsupported(at: Pick<Span, 'line' | 'origin'>, what: string): never {
  refuse(at, `${what} is not in the subset of Java that runs here`);
}
