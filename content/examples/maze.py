maze = [
    list('..#...'),
    list('#...#.'),
    list('..#.#.'),
    list('.##.#E'),
]

def walk(row, col):
    if not (0 <= row < 4 and 0 <= col < 6):
        return False
    if maze[row][col] != '.':
        return maze[row][col] == 'E'
    maze[row][col] = 'o'
    if walk(row + 1, col) or walk(row, col + 1):
        return True
    if walk(row - 1, col) or walk(row, col - 1):
        return True
    maze[row][col] = '.'
    return False
