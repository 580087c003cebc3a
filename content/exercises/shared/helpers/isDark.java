// Whether no lighthouse in a row above shares a column or a diagonal with this cell.
static boolean isDark(int[][] ocean, int row, int col) {
    for (int above = 0; above < row; above++) {
        int gap = row - above;
        for (int other : new int[] {col - gap, col, col + gap}) {
            boolean inside = other >= 0 && other < ocean[above].length;
            if (inside && ocean[above][other] == LIGHT) return false;
        }
    }
    return true;
}
