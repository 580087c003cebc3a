// The base case returns a point, which is itself an array, so its two numbers are spread into the
// answer. Return a list of one point: `[a]`.
function subdivide(a, b, passes) {
  if (passes === 0) return a;
  const middle = bump(a, b);
  const first = subdivide(a, middle, passes - 1);
  const second = subdivide(middle, b, passes - 1);
  return [...first, ...second];
}
