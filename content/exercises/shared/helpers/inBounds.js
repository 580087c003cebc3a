function inBounds(ocean, row, col) {
  return row >= 0 && row < ocean.length && col >= 0 && col < ocean[0].length;
}
