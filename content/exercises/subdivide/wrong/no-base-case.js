// Nothing stops the halving, so the stack overflows. With 0 passes left, return without another
// call.
function subdivide(a, b, passes) {
  const middle = bump(a, b);
  const first = subdivide(a, middle, passes - 1);
  const second = subdivide(middle, b, passes - 1);
  return [...first, ...second];
}
