// Files that a reader gives to the page, and takes from it.

/** Reads UTF-8, or what a byte-order mark names. Throws first if the file has more than `largest` bytes. */
export async function readTextFile(file: Blob, largest: number): Promise<string> {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 100_000) / 10;
  if (file.size > largest)
    throw new Error(`it is ${megabytes(file.size)} MB, and the limit is ${megabytes(largest)} MB`);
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
