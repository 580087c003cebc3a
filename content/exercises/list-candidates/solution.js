function listCandidates(ocean, island) {
  const candidates = [];
  for (const cell of island) {
    for (let d = 0; d < 4; d++) {
      const row = cell.row + DR4[d];
      const col = cell.col + DC4[d];
      const seen = candidates.some((other) => other.row === row && other.col === col);
      if (!seen && isWater(ocean, row, col)) candidates.push({ row, col });
    }
  }
  return candidates;
}
