function fill(ocean, row, col) {
  if (ocean[row]?.[col] !== 0) return 0;
  ocean[row][col] = 1;
  const up = fill(ocean, row - 1, col);
  const left = fill(ocean, row, col - 1);
  const right = fill(ocean, row, col + 1);
  const down = fill(ocean, row + 1, col);
  return 1 + up + left + right + down;
}
