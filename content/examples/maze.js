const maze = [
  [...'..#...'],
  [...'#...#.'],
  [...'..#.#.'],
  [...'.##.#E'],
];

function walk(row, col) {
  if (maze[row]?.[col] === 'E') return true;
  if (maze[row]?.[col] !== '.') return false;
  maze[row][col] = 'o';
  if (walk(row + 1, col) || walk(row, col + 1)) return true;
  if (walk(row - 1, col) || walk(row, col - 1)) return true;
  maze[row][col] = '.';
  return false;
}
