function countRoom(ocean, row, col) {
  // You may mark a cell by writing 2 in it.
}
