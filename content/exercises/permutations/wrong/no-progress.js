// Each call passes on the whole crew, so the problem never gets smaller. Leave out the pirate who
// went first.
function orders(crew) {
  if (crew.length === 0) return [[]];
  const all = [];
  for (const first of crew) {
    const rest = crew;
    for (const order of orders(rest)) all.push([first, ...order]);
  }
  return all;
}
