function chooseCapture(regions, enemies) {
  // A region is an array of cells. Return an index, or null.
}
