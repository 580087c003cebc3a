// Your answers are those of eight neighbours. A shared corner is not enough: look only up, left,
// right and down.
function advance(ocean) {
  const previous = ocean.map((row) => [...row]);
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      if (previous[row][col] !== 0) continue;
      for (let d = 0; d < 9; d++) {
        if (previous[row + (Math.floor(d / 3) - 1)]?.[col + ((d % 3) - 1)] === 2)
          ocean[row][col] = 2;
      }
    }
  }
}
