function kochLength(length, depth) {
  if (depth === 0) return length;
  return 4 * kochLength(length / 3, depth - 1);
}
