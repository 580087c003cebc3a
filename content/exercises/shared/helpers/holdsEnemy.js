function holdsEnemy(region, enemies) {
  return region.some((cell) =>
    enemies.some(({ row, col }) => row === cell.row && col === cell.col),
  );
}
