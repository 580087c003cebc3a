const DR4 = [-1, 0, 0, 1];
const DC4 = [0, -1, 1, 0];

function inBounds(ocean, row, col) {
  return row >= 0 && row < ocean.length && col >= 0 && col < ocean[0].length;
}

function isLand(ocean, row, col) {
  return ocean[row]?.[col] === 1;
}
