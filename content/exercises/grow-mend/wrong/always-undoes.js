// Now the cell is taken back even after a success. The undo belongs after the `if`, where only a
// failure reaches it.
function grow(ocean, island, target) {
  if (island.length === target) return true;
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    const done = grow(ocean, island, target);
    removeLastCell(ocean, island);
    if (done) return true;
  }
  return false;
}
