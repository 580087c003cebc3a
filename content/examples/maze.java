static char[][] maze = {
    "..#...".toCharArray(),
    "#...#.".toCharArray(),
    "..#.#.".toCharArray(),
    ".##.#E".toCharArray(),
};

static boolean walk(int row, int col) {
    if (row < 0 || row > 3) return false;
    if (col < 0 || col > 5) return false;
    if (maze[row][col] == 'E') return true;
    if (maze[row][col] != '.') return false;
    maze[row][col] = 'o';
    if (walk(row + 1, col) || walk(row, col + 1)) return true;
    if (walk(row - 1, col) || walk(row, col - 1)) return true;
    maze[row][col] = '.';
    return false;
}
