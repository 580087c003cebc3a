// Your answers are those of eight neighbours. A shared corner is not enough: look only up, left,
// right and down.
function countRoom(ocean, row, col) {
  if (!isOpen(ocean, row, col)) return 0;
  ocean[row][col] = COUNTED;
  let room = 1;
  for (let d = 0; d < 9; d++) {
    room += countRoom(ocean, row + (Math.floor(d / 3) - 1), col + ((d % 3) - 1));
  }
  return room;
}
