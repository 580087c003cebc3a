static ArrayList<Cell> waterBeside(int[][] ocean, Cell cell) {
    ArrayList<Cell> water = new ArrayList<>();
    int[][] offsets = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    for (int[] offset : offsets) {
        int row = cell.row() + offset[0];
        int col = cell.col() + offset[1];
        boolean inside = row >= 0 && row < ocean.length && col >= 0 && col < ocean[0].length;
        if (inside && ocean[row][col] == 0) water.add(new Cell(row, col));
    }
    return water;
}
