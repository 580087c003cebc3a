// The `return` is inside the loop, so only the first item is counted. Return after the loop.
function countGold(chest) {
  let total = 0;
  for (const item of chest) {
    if (Array.isArray(item)) total += countGold(item);
    else total += item;
    return total;
  }
  return total;
}
