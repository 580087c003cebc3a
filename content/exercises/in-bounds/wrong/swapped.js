// Rows and columns have changed places. `ocean.length` counts the rows.
function inBounds(ocean, row, col) {
  const rows = ocean.length;
  const cols = ocean[0].length;
  return row >= 0 && row < cols && col >= 0 && col < rows;
}
