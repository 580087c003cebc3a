// The water that shares an edge with the island, by row and then by column.
function listCandidates(ocean, island) {
  const candidates = [];
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      const beside = (cell) => Math.abs(cell.row - row) + Math.abs(cell.col - col) === 1;
      if (ocean[row][col] === 0 && island.some(beside)) candidates.push({ row, col });
    }
  }
  return candidates;
}
