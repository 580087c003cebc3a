// Your answers are those of eight neighbours. A shared corner is not enough: look only up, left,
// right and down.
function fill(ocean, row, col) {
  if (ocean[row]?.[col] !== 0) return;
  ocean[row][col] = 2;
  for (let d = 0; d < 9; d++) fill(ocean, row + (Math.floor(d / 3) - 1), col + ((d % 3) - 1));
}

function isSplit(ocean) {
  let pockets = 0;
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      if (ocean[row][col] !== 0) continue;
      pockets++;
      fill(ocean, row, col);
    }
  }
  return pockets > 1;
}
