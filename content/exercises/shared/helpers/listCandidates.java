// The water that shares an edge with the island, by row and then by column.
static ArrayList<Cell> listCandidates(int[][] ocean, List<Cell> island) {
    ArrayList<Cell> candidates = new ArrayList<>();
    for (int row = 0; row < ocean.length; row++) {
        for (int col = 0; col < ocean[0].length; col++) {
            if (ocean[row][col] != 0) continue;
            for (Cell cell : island) {
                if (Math.abs(cell.row() - row) + Math.abs(cell.col() - col) == 1) {
                    candidates.add(new Cell(row, col));
                    break;
                }
            }
        }
    }
    return candidates;
}
