// Your answers are those of eight neighbours. A shared corner is not enough: look only up, left,
// right and down.
function isValidExpansion(ocean, row, col) {
  if (!inBounds(ocean, row, col)) return false;
  if (ocean[row][col] !== 0) return false;
  for (let d = 0; d < 9; d++) {
    if (isLand(ocean, row + (Math.floor(d / 3) - 1), col + ((d % 3) - 1))) return true;
  }
  return false;
}
