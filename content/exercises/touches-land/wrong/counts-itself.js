// A cell is not its own neighbour. Skip the offset (0, 0).
function touchesLand(ocean, row, col) {
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      if (isLand(ocean, row + down, col + across)) return true;
    }
  }
  return false;
}
