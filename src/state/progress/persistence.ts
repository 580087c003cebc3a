/** Asks the browser not to clear this site's storage of its own accord. It may refuse. */
export function askToKeepStorage(): void {
  // There is nobody to ask over plain http.
  if (isSecureContext) navigator.storage.persist().catch(() => null);
}
