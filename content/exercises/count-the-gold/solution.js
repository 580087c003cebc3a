function countGold(chest) {
  let total = 0;
  for (const item of chest) {
    if (Array.isArray(item)) total += countGold(item);
    else total += item;
  }
  return total;
}
