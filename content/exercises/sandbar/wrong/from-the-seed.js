// Every cell is added beside the first one. The tip is the last cell of the array.
function sandbar(ocean, island, target) {
  if (island.length === target) return true;
  const tip = island[0];
  for (const cell of waterBeside(ocean, tip)) {
    addCell(ocean, island, cell);
    if (sandbar(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
