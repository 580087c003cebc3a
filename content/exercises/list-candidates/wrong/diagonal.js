// Your answers are those of eight neighbours. A shared corner is not enough: look only up, left,
// right and down.
function listCandidates(ocean, island) {
  const candidates = [];
  for (const cell of island) {
    for (let d = 0; d < 9; d++) {
      const row = cell.row + (Math.floor(d / 3) - 1);
      const col = cell.col + ((d % 3) - 1);
      const seen = candidates.some((other) => other.row === row && other.col === col);
      if (!seen && isWater(ocean, row, col)) candidates.push({ row, col });
    }
  }
  return candidates;
}
