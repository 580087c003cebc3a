static int fill(int[][] ocean, int row, int col) {
    if (row < 0 || row >= ocean.length) return 0;
    if (col < 0 || col >= ocean[row].length) return 0;
    if (ocean[row][col] != 0) return 0;
    ocean[row][col] = 1;
    int up = fill(ocean, row - 1, col);
    int left = fill(ocean, row, col - 1);
    int right = fill(ocean, row, col + 1);
    int down = fill(ocean, row + 1, col);
    return 1 + up + left + right + down;
}
