// A line that splits nothing captures nothing, even with no enemy about. There must be at least two
// regions.
function chooseCapture(regions, enemies) {
  let best = null;
  for (let index = 0; index < regions.length; index++) {
    if (holdsEnemy(regions[index], enemies)) continue;
    if (best === null || regions[index].length <= regions[best].length) best = index;
  }
  return best;
}
