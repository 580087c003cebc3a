function chooseCapture(regions, enemies) {
  if (regions.length < 2) return null;
  let best = null;
  for (let index = 0; index < regions.length; index++) {
    if (holdsEnemy(regions[index], enemies)) continue;
    if (best === null || regions[index].length <= regions[best].length) best = index;
  }
  return best;
}
