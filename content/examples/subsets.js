function subsets(items, next, chosen) {
  if (next === items.length) {
    console.log(chosen);
    return 1;
  }
  chosen.push(items[next]);
  const withIt = subsets(items, next + 1, chosen);
  chosen.pop();
  return withIt + subsets(items, next + 1, chosen);
}
