function waterBeside(ocean, { row, col }) {
  const neighbours = [
    { row: row - 1, col },
    { row, col: col - 1 },
    { row, col: col + 1 },
    { row: row + 1, col },
  ];
  return neighbours.filter((cell) => ocean[cell.row]?.[cell.col] === 0);
}

function addCell(ocean, island, cell) {
  island.push(cell);
  ocean[cell.row][cell.col] = 1;
}

function removeLastCell(ocean, island) {
  const cell = island.pop();
  ocean[cell.row][cell.col] = 0;
}
