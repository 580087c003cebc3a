function subdivide(a, b, passes) {
  // Return the points from a up to b, with a but without b.
}
