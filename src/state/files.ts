// Files that a reader gives to the page, and takes from it.

export function requireSize(size: number, largest: number): void {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 100_000) / 10;
  if (size > largest)
    throw new Error(`it is ${megabytes(size)} MB, and the limit is ${megabytes(largest)} MB`);
}

/** A name that every system can save, made of whatever a reader has typed. */
export function fileNameOf(parts: string[], extension: string): string {
  const safe = parts.map((part) =>
    Array.from(
      part
        .normalize()
        .replace(/[^\p{L}\p{M}\p{N}'’-]+/gu, ' ')
        .trim(),
    )
      .slice(0, 40)
      .join('')
      .trim(),
  );
  return `${safe.filter(Boolean).join(' - ') || 'swisland'}.${extension}`;
}

/** Reads UTF-8, or what a byte-order mark names. Throws first if the file has more than `largest` bytes. */
export async function readTextFile(file: Blob, largest: number): Promise<string> {
  requireSize(file.size, largest);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('it could not be read'));
    reader.readAsText(file);
  });
}

export function download(contents: Blob | string, fileName: string): void {
  const href = URL.createObjectURL(typeof contents === 'string' ? new Blob([contents]) : contents);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The download needs the address until it has begun, and no event says when that is.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
