// The first candidate's answer is returned, whatever it is, so there is never a second try. Return
// only a `true`; after a `false`, undo and go on.
function sandbar(ocean, island, target) {
  if (island.length === target) return true;
  const tip = island[island.length - 1];
  for (const cell of waterBeside(ocean, tip)) {
    addCell(ocean, island, cell);
    if (sandbar(ocean, island, target)) return true;
    removeLastCell(ocean, island);
    break;
  }
  return false;
}
