function touchesLand(ocean, row, col) {
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      if (down === 0 && across === 0) continue;
      if (isLand(ocean, row + down, col + across)) return true;
    }
  }
  return false;
}
