/** "03b-bottles", with or without its ".mdx", is stage "3b". Such names sort in the book's order. */
export function readStageName(name: string): { number: string; slug: string } | null {
  const match = /^(\d\d[b-z]?)-([a-z][a-z0-9]*(?:-[a-z0-9]+)*)(?:\.mdx)?$/.exec(name);
  return match && { number: match[1]!.replace(/^0/, ''), slug: match[2]! };
}
