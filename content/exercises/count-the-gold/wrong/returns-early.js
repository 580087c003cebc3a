// The function returns at the first inner chest, and forgets the rest of this one. Add to the
// total, and return after the loop.
function countGold(chest) {
  let total = 0;
  for (const item of chest) {
    if (Array.isArray(item)) return countGold(item);
    else total += item;
  }
  return total;
}
