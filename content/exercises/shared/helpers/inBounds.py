def in_bounds(ocean, row, col):
    return 0 <= row < len(ocean) and 0 <= col < len(ocean[0])
