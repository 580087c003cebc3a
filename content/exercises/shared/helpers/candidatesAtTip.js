// Only the water that shares an edge with the newest cell.
function listCandidates(ocean, island) {
  const { row, col } = island[island.length - 1];
  const neighbours = [
    { row: row - 1, col },
    { row, col: col - 1 },
    { row, col: col + 1 },
    { row: row + 1, col },
  ];
  return neighbours.filter((cell) => ocean[cell.row]?.[cell.col] === 0);
}
