function grow(ocean, island, target) {
  if (island.length === target) return true;
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    if (grow(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
