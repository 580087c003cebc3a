const prediction = {
  calls: 4, // How many calls to grow are there, the first included?
  adds: 3, // How many times does addCell run?
  lastRow: 0, // Where is the last cell to be added?
  lastCol: 0,
};

function grow(ocean, island, target) {
  if (island.length === target) return true;
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    if (grow(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
