import type { Call } from '#engine/trace/trace.ts';
import { CALLED, CALLING, RESUME } from '#recording/ops.ts';
import type { Site } from '#recording/recording.ts';
import type { Replay } from '#recording/replay.ts';
import { labelsOf } from './labels.ts';
import { Snapshot } from './values.ts';

/** In a statement with more calls than this, the earliest are left as they were written. */
const MOST_CALLS = 40;
const LONGEST_CALL = 20;

export interface LinePart {
  text: string;
  /** A call that has finished shows its value, and the one in progress its arguments. */
  look?: 'finished' | 'waiting';
}

/**
 * The statement that a call is in the middle of at one of its own steps, with its finished calls
 * filled in. `child` is the call that it goes on to wait for.
 */
export function filledLine(replay: Replay, step: number, child?: Call): LinePart[] {
  const { trace, recording } = replay;
  const statement = replay.siteAt(step);
  if (!statement || statement.line === 0) return [];
  const fills = new Map<Site, LinePart>();
  const own = trace.event(step).call;

  for (let at = step, calls = 0; calls < MOST_CALLS && trace.event(at).call === own; calls++) {
    const ops = replay.opsOf(at);
    for (const { op, a, b } of ops.reverse()) {
      const site = recording.sites[a]!;
      if ((op !== CALLED && op !== CALLING) || fills.has(site)) continue;
      if (op === CALLED)
        fills.set(site, { text: new Snapshot(replay, at).text(b, 20), look: 'finished' });
      else if (child) {
        const isDirect = site.callee === replay.functionOf(child).name;
        fills.set(site, {
          text: isDirect
            ? labelsOf(replay).inFull(child)
            : recording.code.slice(site.from, site.to),
          look: 'waiting',
        });
      }
    }
    if (ops.at(-1)?.op !== RESUME) break;
    at = trace.call(trace.event(at - 1).call!).start - 1;
  }

  // A long call that is still to come is cut down to its name.
  const reached = Math.max(...[...fills.keys()].map(({ to }) => to), fills.size > 0 ? 0 : Infinity);
  for (const site of recording.sites.filter(
    ({ callee, from, to }) => callee && from >= reached && to - from > LONGEST_CALL,
  ))
    fills.set(site, { text: `${recording.code.slice(site.from, site.to).split('(')[0]!}(…)` });

  const parts: LinePart[] = [];
  let done = statement.from;
  for (const [{ from, to }, part] of [...fills].sort(
    ([a], [b]) => a.from - b.from || b.to - a.to,
  )) {
    if (from < done || to > statement.to) continue;
    parts.push({ text: recording.code.slice(done, from) }, part);
    done = to;
  }
  parts.push({ text: recording.code.slice(done, statement.to).replace(/;$/, '') });
  return parts.map((part, index) => ({
    ...part,
    text: (index === 0 ? part.text.replace(/^(const|let|var) /, '') : part.text)
      .replace(/\s+/g, ' ')
      .slice(0, 160),
  }));
}
