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
  ['Blackboard', /_(?<id>[^_]+)_attempt_\d{4}(?:-\d\d){5}/],
  ['Canvas', /^(?:LATE_)?anon_(?<id>[a-zA-Z\d]+)_/],
  ['Canvas', /^(?<name>[^_]*)_(?:LATE_)?(?<id>\d+)_\d+_./],
];

function senderIn(part: string): Sender | null {
  for (const [system, pattern] of PATTERNS) {
    const found = pattern.exec(part)?.groups;
    if (found) return { system, id: found.id!, name: found.name ?? '' };
  }
  return null;
}

/**
 * The outermost part that has an id counts, since the student chose the names inside it. The file
 * that was dropped comes last, since it may be the whole class's zip.
 */
export function senderOf(path: string): Sender | null {
  const [dropped, ...inside] = path.split('/');
  return [...inside, dropped!].map(senderIn).find(Boolean) ?? null;
}

/** The same for all the files of one sender. Null if the path names none. */
export function senderKey(path: string): string | null {
  const sender = senderOf(path);
  return sender && `${sender.system} ${sender.id}`;
}
