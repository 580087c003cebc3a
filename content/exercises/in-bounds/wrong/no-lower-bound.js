// A position can also fall off the top or the left. Test for numbers below 0.
function inBounds(ocean, row, col) {
  const rows = ocean.length;
  const cols = ocean[0].length;
  return row < rows && col < cols;
}
