// The smallest call returns no orders, so its caller has nothing to build on, and nor has any
// other. An empty crew has one order: `[[]]`.
function orders(crew) {
  if (crew.length === 0) return [];
  const all = [];
  for (const first of crew) {
    const rest = crew.filter((other) => other !== first);
    for (const order of orders(rest)) all.push([first, ...order]);
  }
  return all;
}
