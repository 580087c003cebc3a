// The four copies are not as wide as the whole. Each spans a third of it.
function kochLength(length, depth) {
  if (depth === 0) return length;
  return 4 * kochLength(length, depth - 1);
}
