function orders(crew) {
  if (crew.length === 0) return [[]];
  const all = [];
  for (const first of crew) {
    const rest = crew.filter((other) => other !== first);
    for (const order of orders(rest)) all.push([first, ...order]);
  }
  return all;
}
