function inBounds(ocean, row, col) {
  // Return true or false.
}
