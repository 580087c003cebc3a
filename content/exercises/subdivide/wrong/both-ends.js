// Each little edge gives both of its ends, so every middle point is listed twice. Leave `b` to the
// next edge.
function subdivide(a, b, passes) {
  if (passes === 0) return [a, b];
  const middle = bump(a, b);
  const first = subdivide(a, middle, passes - 1);
  const second = subdivide(middle, b, passes - 1);
  return [...first, ...second];
}
