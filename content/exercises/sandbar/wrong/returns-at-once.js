// `return sandbar(…)` ends this call whatever the answer is, so the undo and the other candidates
// are never reached. Return only when the answer is `true`.
function sandbar(ocean, island, target) {
  if (island.length === target) return true;
  const tip = island[island.length - 1];
  for (const cell of waterBeside(ocean, tip)) {
    addCell(ocean, island, cell);
    return sandbar(ocean, island, target);
  }
  return false;
}
