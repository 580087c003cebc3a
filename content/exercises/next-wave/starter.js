function advance(ocean) {
  // 0 is free, 1 is a wall, and 2 is the region. Add one wave, in place.
}
