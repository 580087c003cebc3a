// The sum is worked out and then thrown away. The recursive case needs its own `return`.
function cellsSouth(ocean, row, col) {
  if (!isLand(ocean, row, col)) return 0;
  1 + cellsSouth(ocean, row + 1, col);
}
