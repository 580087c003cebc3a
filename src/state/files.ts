// Files that a reader gives to the page, and takes from it.

/** Reads UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  return new TextDecoder(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8').decode(
    bytes,
  );
}

/** Throws, without reading it, if the file has more than `largest` bytes. */
export async function readTextFile(file: Blob, largest: number): Promise<string> {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 100_000) / 10;
  if (file.size > largest)
    throw new Error(`it is ${megabytes(file.size)} MB, and the limit is ${megabytes(largest)} MB`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function download(contents: Blob | string, fileName: string): void {
  const href = URL.createObjectURL(typeof contents === 'string' ? new Blob([contents]) : contents);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The download needs the address until it has begun, and no event says when that is.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
