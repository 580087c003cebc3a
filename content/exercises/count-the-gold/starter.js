function countGold(chest) {
  // A chest is an array. Each item is a number of coins, or another chest.
}
