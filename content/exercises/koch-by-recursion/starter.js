function kochLength(length, depth) {
  // length is the straight distance from end to end.
}
