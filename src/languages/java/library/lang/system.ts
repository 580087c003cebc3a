import { classNamed, isInstance, isPrimitive, type JavaArray } from '../core/classes.ts';
import { environment } from '../core/environment.ts';
import { forEachOf, javaIo, javaLang, takesNull } from '../core/tables.ts';
import { fail, notNull, outOfBounds } from '../core/throwing.ts';
import { format } from './format.ts';
import { PRINTABLE, textOf } from './string-builder.ts';

interface Stream {
  isError: boolean;
}

const printf = takesNull((stream: Stream, template: string | null, args: unknown[] | null) => {
  format(notNull(template), args, (piece) => environment.print(piece, stream.isError));
  return stream;
});

javaIo('class PrintStream', {
  ...forEachOf(PRINTABLE, (type) => {
    const written = textOf(type);
    const printing = (end: string): ((stream: Stream, value: never) => void) => {
      return (stream, value) => environment.print(written(value) + end, stream.isError);
    };
    return {
      [`void print(${type})`]: takesNull(printing('')),
      [`void println(${type})`]: takesNull(printing('\n')),
    };
  }),
  'void println()': (stream: Stream) => environment.print('\n', stream.isError),
  'PrintStream printf(String,Object...)': printf,
  'PrintStream format(String,Object...)': printf,
  // Output is not buffered, so there is nothing to flush.
  'void flush()': () => undefined,
});

function arraycopy(from: JavaArray, start: number, to: JavaArray, at: number, count: number): void {
  const [source, target] = [from, to].map((array) =>
    Array.isArray(notNull(array)) ? array.$class.element : undefined,
  );
  if (!source || !target || (source !== target && (isPrimitive(source) || isPrimitive(target))))
    fail('ArrayStoreException');
  const bad = (what: string, array: JavaArray): never =>
    outOfBounds(
      'Array',
      `arraycopy: ${what} out of bounds for ${isPrimitive(source) ? source.name : 'object array'}[${array.length}]`,
    );
  if (start < 0) bad(`source index ${start}`, from);
  if (at < 0) bad(`destination index ${at}`, to);
  if (count < 0) outOfBounds('Array', `arraycopy: length ${count} is negative`);
  if (start + count > from.length) bad(`last source index ${start + count}`, from);
  if (at + count > to.length) bad(`last destination index ${at + count}`, to);
  from.slice(start, start + count).forEach((item, index) => {
    if (source !== target && item !== null && !isInstance(item, target))
      fail('ArrayStoreException');
    to[at + index] = item;
    environment.wroteItem(to, at + index);
  });
}

const stream = (isError: boolean): object => ({ $class: classNamed('PrintStream'), isError });

javaLang('final class System', {
  'static PrintStream out': stream(false),
  'static PrintStream err': stream(true),
  'static void arraycopy(Object,int,Object,int,int)': arraycopy,
  'static String lineSeparator()': () => '\n',
  'static void exit(int)': (status: number) => environment.exit(status),
});
