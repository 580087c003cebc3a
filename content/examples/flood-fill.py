def fill(ocean, row, col):
    if not 0 <= row < len(ocean):
        return 0
    if not 0 <= col < len(ocean[row]):
        return 0
    if ocean[row][col] != 0:
        return 0
    ocean[row][col] = 1
    up = fill(ocean, row - 1, col)
    left = fill(ocean, row, col - 1)
    right = fill(ocean, row, col + 1)
    down = fill(ocean, row + 1, col)
    return 1 + up + left + right + down
