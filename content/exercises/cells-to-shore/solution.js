function cellsSouth(ocean, row, col) {
  if (!isLand(ocean, row, col)) return 0;
  return 1 + cellsSouth(ocean, row + 1, col);
}
