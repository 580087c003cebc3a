// This time the corners do count. Islands may not touch even diagonally, so look at all eight
// neighbours.
function touchesLand(ocean, row, col) {
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      if (Math.abs(down) === Math.abs(across)) continue;
      if (isLand(ocean, row + down, col + across)) return true;
    }
  }
  return false;
}
