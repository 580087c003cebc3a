// There is no base case, so every call makes another, straight past the shore, until the stack
// overflows. Return 0 when the cell is not land.
function cellsSouth(ocean, row, col) {
  return 1 + cellsSouth(ocean, row + 1, col);
}
