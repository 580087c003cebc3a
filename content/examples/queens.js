function place(board, row) {
  if (row === board.length) return true;
  for (let col = 0; col < board.length; col++) {
    if (!isSafe(board, row, col)) continue;
    board[row][col] = 'Q';
    if (place(board, row + 1)) return true;
    board[row][col] = '.';
  }
  return false;
}

function isSafe(board, row, col) {
  for (let above = 0; above < row; above++) {
    const gap = Math.abs(board[above].indexOf('Q') - col);
    if (gap === 0 || gap === row - above) return false;
  }
  return true;
}

function emptyBoard(size) {
  return Array.from(Array(size), () => Array(size).fill('.'));
}
