function isValidExpansion(ocean, row, col) {
  // Rule 1: in bounds.
  // Rule 2: empty, which is 0.
  // Rule 3: shares an edge with land.
  return false;
}
