// Adding an array to a number makes text. When an item is a chest, add what `countGold` finds in
// it.
function countGold(chest) {
  let total = 0;
  for (const item of chest) {
    total += item;
  }
  return total;
}
