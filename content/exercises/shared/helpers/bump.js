// The middle of the edge, pushed sideways by a quarter of its length. A point is [x, y].
function bump([ax, ay], [bx, by]) {
  return [(ax + bx) / 2 + (by - ay) / 4, (ay + by) / 2 - (bx - ax) / 4];
}
