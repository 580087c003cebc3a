static void addCell(int[][] ocean, List<Cell> island, Cell cell) {
    island.add(cell);
    ocean[cell.row()][cell.col()] = 1;
}
