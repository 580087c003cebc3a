// No call ever says `true`, because nothing stops at the target. The stack does not overflow: the
// island fills its pond, runs out of candidates, and fails. Begin with the base case.
function grow(ocean, island, target) {
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    if (grow(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
