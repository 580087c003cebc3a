// This walks east. South is the next row, in the same column.
function cellsSouth(ocean, row, col) {
  if (!isLand(ocean, row, col)) return 0;
  return 1 + cellsSouth(ocean, row, col + 1);
}
