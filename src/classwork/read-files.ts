// Reads whatever an instructor drops: hand-ins, progress files, and zips of them.
import { readTextFile, requireSize } from '#state/files.ts';
import { loaded } from '#state/edition.ts';
import { LARGEST_PROGRESS_FILE, NOT_OURS } from '#state/progress/progress-file.ts';
import type { Note, StudentFile } from './class-list.ts';
import { senderKey } from './course-ids.ts';
import { readHandIn } from './hand-in.ts';

/** `files` counts hand-ins. `otherFiles` counts all else, such as receipts. */
export const FILE_LIMITS = {
  files: 1000,
  otherFiles: 5000,
  zipBytes: 100_000_000,
  bytesInAll: 200_000_000,
};

/** A course system's zip may hold a student's own. */
const DEEPEST_ZIP = 2;

/** What a system puts in a zip of its own accord. */
const LITTER = /(^|\/)(__MACOSX\/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/;

interface Unread {
  path: string;
  size: number;
  open: () => Promise<Blob>;
}

export interface Read {
  students: StudentFile[];
  /** One for each file that was not read. */
  notes: Note[];
}

async function unzip({ path, size, open }: Unread): Promise<Unread[]> {
  requireSize(size, FILE_LIMITS.zipBytes);
  const zip = await loaded(import('@zip.js/zip.js/lib/zip-core-custom.js'));
  const reader = new zip.ZipReader(new zip.BlobReader(await open()), {
    useWebWorkers: false,
    checkCrc32: true,
    // No entry is written to a disk, so no name can do harm.
    filenameValidation: 'tolerant',
  });
  const entries = await reader.getEntries().catch(() => {
    throw new Error('it is not a zip, or it is damaged');
  });
  return entries.flatMap((entry) => {
    const name = entry.filename.replaceAll('\\', '/').replace(/^\/+/, '');
    if (entry.directory || /(^|\/)$/.test(name) || LITTER.test(name)) return [];
    const open = (): Promise<Blob> =>
      entry.getData(new zip.BlobWriter()).catch(() => {
        throw new Error(
          entry.encrypted ? 'it is locked with a password' : 'it could not be unzipped',
        );
      });
    return [{ path: `${path}/${name}`, size: entry.uncompressedSize, open }];
  });
}

/** A course system may put a text file beside each hand-in, with the same sender or the start of its name. */
function withoutReceipts({ students, notes }: Read): Read {
  const senders = new Set(students.map(({ file }) => senderKey(file) ?? file));
  const isReceipt = ({ file, text }: Note): boolean =>
    /\.txt$/i.test(file) &&
    text.endsWith(NOT_OURS) &&
    (senders.has(senderKey(file) ?? '') ||
      students.some((student) => student.file.startsWith(file.slice(0, -'.txt'.length))));
  return { students, notes: notes.filter((note) => !isReceipt(note)) };
}

/** A file that cannot be read becomes a note. `room` is how many more hand-ins may be read. */
export async function readFiles(files: File[], room: number, signal: AbortSignal): Promise<Read> {
  const read: Read = { students: [], notes: [] };
  let bytesLeft = FILE_LIMITS.bytesInAll;

  function limitReached(): string | null {
    const many = (amount: number): string => amount.toLocaleString('en-GB');
    if (read.students.length >= room) return `${many(FILE_LIMITS.files)} hand-ins`;
    if (read.notes.length >= FILE_LIMITS.otherFiles)
      return `${many(FILE_LIMITS.otherFiles)} files that are not hand-ins`;
    return bytesLeft <= 0 ? `${FILE_LIMITS.bytesInAll / 1e6} MB in all` : null;
  }

  async function take(all: Unread[], depth: number): Promise<void> {
    for (const [index, file] of all.entries()) {
      if (signal.aborted) return;
      const limit = limitReached();
      if (limit) {
        const others = all.length - index - 1;
        const text = `${others > 0 ? `and ${others} more were` : 'was'} not read: the limit is ${limit}`;
        return void read.notes.push({ file: file.path, text });
      }
      try {
        if (/\.zip$/i.test(file.path) && depth < DEEPEST_ZIP) {
          const inner = await unzip(file);
          if (inner.length === 0) throw new Error('it has no files in it');
          if (depth > 0) bytesLeft -= file.size;
          await take(inner, depth + 1);
          continue;
        }
        requireSize(file.size, LARGEST_PROGRESS_FILE);
        bytesLeft -= file.size;
        const text = await readTextFile(await file.open(), LARGEST_PROGRESS_FILE);
        read.students.push({ ...readHandIn(text), file: file.path });
      } catch (error) {
        read.notes.push({ file: file.path, text: `was not read: ${(error as Error).message}` });
      }
    }
  }
  await take(
    files.map((file) => ({ path: file.name, size: file.size, open: () => Promise.resolve(file) })),
    0,
  );
  return withoutReceipts(read);
}
