def routes(sea, row, col, trail):
    if row == 3 or col == 3:
        return 0
    if sea[row][col] == -1:
        return 0
    if row == 2 and col == 2:
        return 1
    trail.append((row, col))
    found = (routes(sea, row + 1, col, trail) +
             routes(sea, row, col + 1, trail))
    trail.pop()
    return found
