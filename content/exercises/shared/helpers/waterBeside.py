def water_beside(ocean, cell):
    row, col = cell
    neighbours = [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
    return [
        Cell(r, c)
        for r, c in neighbours
        if 0 <= r < len(ocean) and 0 <= c < len(ocean[0]) and ocean[r][c] == 0
    ]
