function inBounds(ocean, row, col) {
  const rows = ocean.length;
  const cols = ocean[0].length;
  return row >= 0 && row < rows && col >= 0 && col < cols;
}
