def is_open(ocean, row, col):
    return 0 <= row < len(ocean) and 0 <= col < len(ocean[0]) and ocean[row][col] == 0
