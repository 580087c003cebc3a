function outlineLength(ocean) {
  let edges = 0;
  // Count the unit edges, those of lakes included.
  return edges;
}
