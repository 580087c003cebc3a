function outlineLength(ocean) {
  let edges = 0;
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      if (!isLand(ocean, row, col)) continue;
      for (let d = 0; d < 4; d++) {
        if (!isLand(ocean, row + DR4[d], col + DC4[d])) edges++;
      }
    }
  }
  return edges;
}
