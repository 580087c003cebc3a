static boolean holdsEnemy(List<Cell> region, List<Cell> enemies) {
    for (Cell cell : region) {
        for (Cell enemy : enemies) {
            if (cell.row() == enemy.row() && cell.col() == enemy.col()) return true;
        }
    }
    return false;
}
