def place(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = 'Q'
            if place(board, row + 1):
                return True
            board[row][col] = '.'
    return False

def is_safe(board, row, col):
    for above in range(row):
        gap = abs(board[above].index('Q') - col)
        if gap == 0 or gap == row - above:
            return False
    return True

def empty_board(size):
    return [['.'] * size for _ in range(size)]
