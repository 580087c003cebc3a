function isWater(ocean, row, col) {
  return ocean[row]?.[col] === 0;
}
