def remove_last_cell(ocean, island):
    cell = island.pop()
    row, col = cell
    ocean[row][col] = 0
