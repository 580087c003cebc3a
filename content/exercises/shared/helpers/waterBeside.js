function waterBeside(ocean, { row, col }) {
  const neighbours = [
    { row: row - 1, col },
    { row, col: col - 1 },
    { row, col: col + 1 },
    { row: row + 1, col },
  ];
  return neighbours.filter((cell) => ocean[cell.row]?.[cell.col] === 0);
}
