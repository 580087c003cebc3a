# The water that shares an edge with the island, by row and then by column.
def list_candidates(ocean, island):
    beside = set()
    for cell in island:
        row, col = cell
        beside.update([(row - 1, col), (row + 1, col)])
        beside.update([(row, col - 1), (row, col + 1)])
    return [
        Cell(r, c)
        for r, c in sorted(beside)
        if 0 <= r < len(ocean) and 0 <= c < len(ocean[0]) and ocean[r][c] == 0
    ]
