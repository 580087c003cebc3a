// The inner chest is counted, and the answer is thrown away. That call has its own `total`, so add
// what it returns to yours.
function countGold(chest) {
  let total = 0;
  for (const item of chest) {
    if (Array.isArray(item)) countGold(item);
    else total += item;
  }
  return total;
}
