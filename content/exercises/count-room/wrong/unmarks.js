// The mark is taken back, as in `grow`, so a cell is counted once for every path that leads to it.
// A count never undoes.
function countRoom(ocean, row, col) {
  if (!isOpen(ocean, row, col)) return 0;
  ocean[row][col] = COUNTED;
  let room = 1;
  for (let d = 0; d < 4; d++) {
    room += countRoom(ocean, row + DR4[d], col + DC4[d]);
  }
  ocean[row][col] = 0;
  return room;
}
