function isValidExpansion(ocean, row, col) {
  if (!inBounds(ocean, row, col)) return false;
  if (ocean[row][col] !== 0) return false;
  for (let d = 0; d < 4; d++) {
    if (isLand(ocean, row + DR4[d], col + DC4[d])) return true;
  }
  return false;
}
