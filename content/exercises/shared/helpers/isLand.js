function isLand(ocean, row, col) {
  return ocean[row]?.[col] === 1;
}
