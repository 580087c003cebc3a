static boolean inBounds(int[][] ocean, int row, int col) {
    return row >= 0 && row < ocean.length && col >= 0 && col < ocean[0].length;
}
