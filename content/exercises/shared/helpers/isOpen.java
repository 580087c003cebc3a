static boolean isOpen(int[][] ocean, int row, int col) {
    boolean inside = row >= 0 && row < ocean.length && col >= 0 && col < ocean[0].length;
    return inside && ocean[row][col] == 0;
}
