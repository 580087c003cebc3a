/** Prints one line of the report. A missed target is said, and fails nothing: machines differ. */
export function report(what, detail, value, unit, { atMost = Infinity, atLeast = -Infinity } = {}) {
  const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
  const verdict = value <= atMost && value >= atLeast ? 'holds' : 'MISSED';
  const figure = `${Number(value.toPrecision(3)).toLocaleString('en')}${unit}`;
  const hasTarget = atMost < Infinity || atLeast > -Infinity;
  console.log(
    `${what}: ${figure} (${detail}).${hasTarget ? ` Target ${target}${unit}: ${verdict}` : ''}`,
  );
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const ms = (time) => `${Number(time.toPrecision(3)).toLocaleString('en')} ms`;
