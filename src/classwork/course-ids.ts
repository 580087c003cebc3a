// Who sent a file, as a course system writes it into the file's path.

export interface Sender {
  system: string;
  id: string;
  /** As the system spells it, or '' where the path has none. */
  name: string;
}

/** Each is tried on one folder or file of the path. */
const PATTERNS: [system: string, pattern: RegExp][] = [
  ['Moodle', /^(?<name>.*)_(?<id>\d+)_assignsubmission_/],
  ['Blackboard', /^[^_]*_(?<id>.+)_attempt_\d{4}(?:-\d\d){5}/],
  // Canvas names files, and not folders. A date such as 2026_10_15 is no pair of its ids.
  ['Canvas', /^(?:LATE_)?anon_(?<id>[a-zA-Z\d]+)_.*\.\w+$/],
  ['Canvas', /^(?<name>[^_]*)_(?:LATE_)?(?!20\d\d_\d\d?_\d\d?\b)(?<id>\d+)_[1-9]\d*_.*\.\w+$/],
];

function senderIn(part: string): Sender | null {
  for (const [system, pattern] of PATTERNS) {
    const found = pattern.exec(part)?.groups;
    if (found) return { system, id: found.id!, name: found.name ?? '' };
  }
  return null;
}

/**
 * The outermost part that has an id counts, since the student chose the names inside it. A zip that
 * was dropped may be the whole class's, so its own name does not count.
 */
export function senderOf(path: string): Sender | null {
  const parts = path.split('/');
  return (
    parts
      .slice(parts.length > 1 ? 1 : 0)
      .map(senderIn)
      .find(Boolean) ?? null
  );
}

/** The same for all the files of one sender. Null if the path names none. */
export function senderKey(path: string): string | null {
  const sender = senderOf(path);
  return sender && JSON.stringify(sender);
}
