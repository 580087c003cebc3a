function grow(ocean, island, target) {
  // The base case goes here.
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    if (grow(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
