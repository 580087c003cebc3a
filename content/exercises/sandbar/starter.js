function sandbar(ocean, island, target) {
  // Each new cell must share an edge with the one before it.
}
