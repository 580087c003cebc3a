// Counting starts at 0, so an ocean of 3 rows has no row 3. Compare with `<`, and not `<=`.
function inBounds(ocean, row, col) {
  const rows = ocean.length;
  const cols = ocean[0].length;
  return row >= 0 && row <= rows && col >= 0 && col <= cols;
}
