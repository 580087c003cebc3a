// The search stops one cell late. It is finished as soon as the length equals the target.
function grow(ocean, island, target) {
  if (island.length > target) return true;
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    if (grow(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
