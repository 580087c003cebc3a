static void removeLastCell(int[][] ocean, List<Cell> island) {
    Cell cell = island.remove(island.size() - 1);
    ocean[cell.row()][cell.col()] = 0;
}
