const DR8 = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC8 = [-1, 0, 1, -1, 1, -1, 0, 1];

function isLand(ocean, row, col) {
  return ocean[row]?.[col] === 1;
}
