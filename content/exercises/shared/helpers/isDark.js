// Whether no lighthouse in a row above shares a column or a diagonal with this cell.
function isDark(ocean, row, col) {
  for (let above = 0; above < row; above++) {
    const gap = row - above;
    for (const other of [col - gap, col, col + gap]) {
      if (ocean[above][other] === LIGHT) return false;
    }
  }
  return true;
}
