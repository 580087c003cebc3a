function removeLastCell(ocean, island) {
  const cell = island.pop();
  ocean[cell.row][cell.col] = 0;
}
