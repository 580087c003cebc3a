class Island {
  constructor(cells) {
    this.cells = cells;
  }

  contains(row, col) {
    return this.cells.some((cell) => cell.row === row && cell.col === col);
  }

  add(row, col) {
    this.cells.push({ row, col });
  }
}
