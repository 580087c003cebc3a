// Where the island meets the edge of the ocean, there is no water beside it, and there is still an
// outline. Count the neighbours that are not land.
function outlineLength(ocean) {
  let edges = 0;
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      if (!isLand(ocean, row, col)) continue;
      for (let d = 0; d < 4; d++) {
        if (ocean[row + DR4[d]]?.[col + DC4[d]] === 0) edges++;
      }
    }
  }
  return edges;
}
