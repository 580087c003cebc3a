// Inside a method, the other methods and the fields belong to the object. Write `this.contains` and
// `this.cells`.
class Island {
  constructor(cells) {
    this.cells = cells;
  }

  contains(row, col) {
    return this.cells.some((cell) => cell.row === row && cell.col === col);
  }

  add(row, col) {
    if (contains(row, col)) return;
    const joined = DR4.some((down, d) => this.contains(row + down, col + DC4[d]));
    if (joined) this.cells.push({ row, col });
  }
}
