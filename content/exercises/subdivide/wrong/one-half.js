// Only one half is subdivided. The edge from the middle to `b` needs a call of its own.
function subdivide(a, b, passes) {
  if (passes === 0) return [a];
  const middle = bump(a, b);
  const first = subdivide(a, middle, passes - 1);
  const second = [middle];
  return [...first, ...second];
}
