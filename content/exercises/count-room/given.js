const DR4 = [-1, 0, 0, 1];
const DC4 = [0, -1, 1, 0];
const COUNTED = 2;

function isOpen(ocean, row, col) {
  return ocean[row]?.[col] === 0;
}
