// A `true` comes back from the recursive call, and is ignored. Test it, and return `true` at once,
// before the cell is taken back.
function grow(ocean, island, target) {
  if (island.length === target) return true;
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    grow(ocean, island, target);
    removeLastCell(ocean, island);
  }
  return false;
}
