// A cell that you have only just marked is reached later in the same scan, and passes the wave on.
// Look for the 2s in a real copy, with rows of its own.
function advance(ocean) {
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      if (ocean[row][col] !== 2) continue;
      for (let d = 0; d < 4; d++) {
        if (ocean[row + DR4[d]]?.[col + DC4[d]] === 0) ocean[row + DR4[d]][col + DC4[d]] = 2;
      }
    }
  }
}
