// A cell that touches the island on two sides is found twice. Before you push it, look for the same
// row and column in the list; `includes` cannot do that for objects.
function listCandidates(ocean, island) {
  const candidates = [];
  for (const cell of island) {
    for (let d = 0; d < 4; d++) {
      const row = cell.row + DR4[d];
      const col = cell.col + DC4[d];
      if (isWater(ocean, row, col)) candidates.push({ row, col });
    }
  }
  return candidates;
}
