function touchesLand(ocean, row, col) {
  // Is any of the eight neighbours land?
}
