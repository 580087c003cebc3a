// Two neighbours keep asking each other, because neither is marked. Mark the cell before the
// recursive calls, and not after them.
function countRoom(ocean, row, col) {
  if (!isOpen(ocean, row, col)) return 0;
  let room = 1;
  for (let d = 0; d < 4; d++) {
    room += countRoom(ocean, row + DR4[d], col + DC4[d]);
  }
  return room;
}
