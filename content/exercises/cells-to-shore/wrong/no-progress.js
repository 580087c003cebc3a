// The base case is there, but on land it is never reached. Each call must move one row down.
function cellsSouth(ocean, row, col) {
  if (!isLand(ocean, row, col)) return 0;
  return 1 + cellsSouth(ocean, row, col);
}
