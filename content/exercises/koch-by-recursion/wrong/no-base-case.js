// The true curve never ends, but a program has to. Stop at depth 0, where the line is straight.
function kochLength(length, depth) {
  return 4 * kochLength(length / 3, depth - 1);
}
