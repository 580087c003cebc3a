def add_cell(ocean, island, cell):
    row, col = cell
    island.append(cell)
    ocean[row][col] = 1
