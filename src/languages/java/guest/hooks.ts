// The hooks that only Java needs, which are for its exceptions.
import { LIMITS, drive, Hooks, NO_SITE, type Body } from '#sandbox/quickjs/guest/index.ts';
import { fail, isThrowable, type JavaIterator, type Throwable } from '../library/index.ts';

export interface Traced extends Throwable {
  /** Where it was first thrown. */
  $line?: number;
  $inGiven?: boolean;
  /** What a JDK may say of a null, which depends on how the program was compiled. */
  $why?: string;
}

export const isJavas = (thrown: unknown): thrown is Traced =>
  thrown !== undefined && isThrowable(thrown);

export class JavaHooks extends Hooks {
  /** If nothing could catch a StackOverflowError, the run ends with all its calls still in view. */
  throwsOnOverflow = false;

  /** Calls that are not recorded, such as those of given code, may recurse for ever too. */
  readonly calleeOf = (yielded: unknown, waiting: number): Body =>
    waiting > 4 * LIMITS.depth ? this.overflow() : (yielded as Body);

  /** The line that is running, or 0 in the job's own call. */
  get currentLine(): number {
    const { calling } = this.running;
    return calling === NO_SITE ? super.lineOf(undefined) : this.tables.lines[calling]!;
  }

  run(body: Body): unknown {
    return drive(body, { calleeOf: this.calleeOf });
  }

  override lineOf(thrown: unknown): number {
    return isJavas(thrown) ? (thrown.$line ??= this.currentLine) : super.lineOf(thrown);
  }

  override caught(thrown: unknown): void {
    super.caught(thrown);
    this.lineOf(thrown);
    this.running.calling = NO_SITE;
  }

  blame(thrown: unknown, line: number): unknown {
    if (isJavas(thrown) && line > 0) thrown.$line ??= line;
    return thrown;
  }

  inGiven(thrown: unknown): unknown {
    if (isJavas(thrown)) thrown.$inGiven ??= thrown.$line === undefined;
    return thrown;
  }

  /** An exception's line is the one on which it was made. */
  made(thrown: unknown): unknown {
    return this.blame(thrown, this.currentLine);
  }

  /** The same operation, for a place whose line is not that of the step in hand. */
  on(line: number, operation: (...args: unknown[]) => unknown): typeof operation {
    return (...args) => {
      try {
        return operation(...args);
      } catch (thrown) {
        throw this.blame(thrown, line);
      }
    };
  }

  /** A for-each loop asks for its next item before the step that shows it has begun. */
  nextItem(iterator: JavaIterator, line: number): unknown {
    try {
      return iterator.$next();
    } catch (thrown) {
      throw this.blame(thrown, line);
    }
  }

  protected override overflow(): never {
    return this.throwsOnOverflow ? fail('StackOverflowError', null) : super.overflow();
  }
}
