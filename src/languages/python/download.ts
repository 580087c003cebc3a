import SIZES from 'virtual:python-sizes';
import { CannotStart } from '#sandbox/serve-jobs.ts';
import { PYTHON_FILES, PYTHON_FOLDER } from './files.ts';

/** A slow download may take as long as it needs. One that brings nothing for this long has failed. */
const STALLED_MS = 30_000;

type Name = keyof typeof PYTHON_FILES;

async function read(
  file: string,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(import.meta.env.BASE_URL + PYTHON_FOLDER + file, { signal });
  if (!response.ok) throw new Error(`${file} gave ${response.status}`);
  const reader = response.body!.getReader();
  const bytes = new Uint8Array(SIZES[file]!);
  let filled = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    bytes.set(next.value, filled);
    filled += next.value.length;
    onBytes(next.value.length);
  }
  // It may have been cut short, or be a network's sign-in page.
  if (filled !== bytes.length) throw new Error(`${file} has the wrong size`);
  return bytes;
}

/** Fetches Pyodide's files, and reports the share of their bytes that has come, in whole per cents. */
export async function download(
  onShare: (share: number) => void,
): Promise<Record<Name, Uint8Array<ArrayBuffer>>> {
  const all = Object.values(SIZES).reduce((sum, size) => sum + size);
  const controller = new AbortController();
  let received = 0;
  let reported = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onBytes(count: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALLED_MS);
    const share = Math.floor((100 * (received += count)) / all) / 100;
    if (share > reported) onShare((reported = share));
  }

  onBytes(0);
  try {
    const files = Object.entries(PYTHON_FILES).map(async ([name, file]) => [
      name,
      await read(file, controller.signal, onBytes),
    ]);
    return Object.fromEntries(await Promise.all(files)) as Record<Name, Uint8Array<ArrayBuffer>>;
  } catch (cause) {
    throw new CannotStart(controller.signal.aborted ? 'stalled' : 'unloaded', cause);
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
