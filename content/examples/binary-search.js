function search(depths, wanted, low, high) {
  if (low > high) return -1;
  const mid = Math.floor((low + high) / 2);
  if (depths[mid] === wanted) return mid;
  if (depths[mid] < wanted) {
    return search(depths, wanted, mid + 1, high);
  }
  return search(depths, wanted, low, mid - 1);
}
