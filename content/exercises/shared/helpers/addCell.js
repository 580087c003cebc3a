function addCell(ocean, island, cell) {
  island.push(cell);
  ocean[cell.row][cell.col] = 1;
}
