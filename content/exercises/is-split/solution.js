function fill(ocean, row, col) {
  if (ocean[row]?.[col] !== 0) return;
  ocean[row][col] = 2;
  for (let d = 0; d < 4; d++) fill(ocean, row + DR4[d], col + DC4[d]);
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
