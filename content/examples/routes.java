static int routes(int[][] sea, int row, int col,
                  List<Cell> trail) {
    if (row == 3 || col == 3) return 0;
    if (sea[row][col] == -1) return 0;
    if (row == 2 && col == 2) return 1;
    trail.add(new Cell(row, col));
    int found = routes(sea, row + 1, col, trail)
              + routes(sea, row, col + 1, trail);
    trail.remove(trail.size() - 1);
    return found;
}

record Cell(int row, int col) {}
