function countRoom(ocean, row, col) {
  // You may mark a cell by writing COUNTED in it.
}
