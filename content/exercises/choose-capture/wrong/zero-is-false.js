// Index 0 is being taken for "nothing yet", because 0 counts as false. Compare with `null`.
function chooseCapture(regions, enemies) {
  if (regions.length < 2) return null;
  let best = null;
  for (let index = 0; index < regions.length; index++) {
    if (holdsEnemy(regions[index], enemies)) continue;
    if (!best || regions[index].length <= regions[best].length) best = index;
  }
  return best;
}
