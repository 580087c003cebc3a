// When the recursive call says `false`, the cell that this call added is still there. Take it back
// before you try the next candidate.
function sandbar(ocean, island, target) {
  if (island.length === target) return true;
  const tip = island[island.length - 1];
  for (const cell of waterBeside(ocean, tip)) {
    addCell(ocean, island, cell);
    if (sandbar(ocean, island, target)) return true;
  }
  return false;
}
