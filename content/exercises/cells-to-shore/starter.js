function cellsSouth(ocean, row, col) {
  // The base case first. Then one step, and a call for the rest.
}
