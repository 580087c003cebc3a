// A cell that the island has already is added a second time. Ask `this.contains` first.
class Island {
  constructor(cells) {
    this.cells = cells;
  }

  contains(row, col) {
    return this.cells.some((cell) => cell.row === row && cell.col === col);
  }

  add(row, col) {
    const joined = DR4.some((down, d) => this.contains(row + down, col + DC4[d]));
    if (joined) this.cells.push({ row, col });
  }
}
