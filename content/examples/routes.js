function routes(sea, row, col, trail) {
  if (row === 3 || col === 3) return 0;
  if (sea[row][col] === -1) return 0;
  if (row === 2 && col === 2) return 1;
  trail.push({ row, col });
  const found =
    routes(sea, row + 1, col, trail) +
    routes(sea, row, col + 1, trail);
  trail.pop();
  return found;
}
