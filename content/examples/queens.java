static boolean place(char[][] board, int row) {
    if (row == board.length) return true;
    for (int col = 0; col < board.length; col++) {
        if (!isSafe(board, row, col)) continue;
        board[row][col] = 'Q';
        if (place(board, row + 1)) return true;
        board[row][col] = '.';
    }
    return false;
}

static boolean isSafe(char[][] board, int row, int col) {
    for (int above = 0; above < row; above++) {
        int queen = new String(board[above]).indexOf('Q');
        int gap = Math.abs(queen - col);
        if (gap == 0 || gap == row - above) return false;
    }
    return true;
}

static char[][] emptyBoard(int size) {
    char[][] board = new char[size][size];
    for (char[] row : board) Arrays.fill(row, '.');
    return board;
}
