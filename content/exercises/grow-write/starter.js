function grow(ocean, island, target) {
  // Return true once the island has target cells.
  // If it cannot, leave everything as it was, and return false.
}
