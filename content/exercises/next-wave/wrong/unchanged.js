// `ocean` is just as it was. Write the wave into `ocean` itself, because a grid that you return is
// not looked at.
function advance(ocean) {
  const previous = ocean.map((row) => [...row]);
  const next = ocean.map((row) => [...row]);
  for (let row = 0; row < ocean.length; row++) {
    for (let col = 0; col < ocean[0].length; col++) {
      if (previous[row][col] !== 0) continue;
      for (let d = 0; d < 4; d++) {
        if (previous[row + DR4[d]]?.[col + DC4[d]] === 2) next[row][col] = 2;
      }
    }
  }
}
