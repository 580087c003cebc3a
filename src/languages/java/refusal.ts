import { Refusal } from '#sandbox/refusal.ts';

/** Which of a job's three texts something was written in. */
export type Origin = 'code' | 'given' | 'call';

/** Where something is. `line` is the one that javac would blame, which may not be its first. */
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

/** For what javac refuses too. */
export function refuse(at: Pick<Span, 'line' | 'origin'>, message: string): never {
  throw new JavaRefusal(message, at);
}

/** For lawful Java that this compiler does not take. */
export function unsupported(at: Pick<Span, 'line' | 'origin'>, what: string): never {
  refuse(at, `${what} is not in the subset of Java that runs here`);
}
