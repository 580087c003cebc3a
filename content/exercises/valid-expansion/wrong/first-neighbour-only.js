// The loop returns on its first pass, whatever it finds. One neighbour of water does not settle it:
// return `false` only after the loop.
function isValidExpansion(ocean, row, col) {
  if (!inBounds(ocean, row, col)) return false;
  if (ocean[row][col] !== 0) return false;
  for (let d = 0; d < 4; d++) {
    return isLand(ocean, row + DR4[d], col + DC4[d]);
  }
  return false;
}
