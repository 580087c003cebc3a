// Only the water that shares an edge with the newest cell.
static ArrayList<Cell> listCandidates(int[][] ocean, List<Cell> island) {
    Cell tip = island.get(island.size() - 1);
    ArrayList<Cell> water = new ArrayList<>();
    int[][] offsets = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    for (int[] offset : offsets) {
        int row = tip.row() + offset[0];
        int col = tip.col() + offset[1];
        boolean inside = row >= 0 && row < ocean.length && col >= 0 && col < ocean[0].length;
        if (inside && ocean[row][col] == 0) water.add(new Cell(row, col));
    }
    return water;
}
