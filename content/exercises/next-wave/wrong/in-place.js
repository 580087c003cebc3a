// A cell that has just joined passes the wave on at once, so it races down and to the right. Read
// from a real copy, with rows of its own.
function advance(ocean) {
  const previous = [...ocean];
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      if (previous[row][col] !== 0) continue;
      for (let d = 0; d < 4; d++) {
        if (previous[row + DR4[d]]?.[col + DC4[d]] === 2) ocean[row][col] = 2;
      }
    }
  }
}
