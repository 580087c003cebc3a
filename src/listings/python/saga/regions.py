"""Regions, found by waves and by a queue. A matrix is a list of lists of True and False."""
from grid import DC4, DR4, Cell, cells_of, copy_ocean as copy, in_bounds, with_cells


def matrix_of(rows, cols, cells=()):
    return with_cells([[False] * cols] * rows, cells, True)


def matrix_sum(matrix):
    return sum(sum(values) for values in matrix)


def shift(matrix, down, across):
    moved = matrix_of(len(matrix), len(matrix[0]))
    for row, col in cells_of(matrix, True):
        if in_bounds(moved, row + down, col + across):
            moved[row + down][col + across] = True
    return moved


def union(a, b):
    return [[p or q for p, q in zip(*rows)] for rows in zip(a, b)]


def without(a, b):
    return [[p and not q for p, q in zip(*rows)] for rows in zip(a, b)]


def advance(region, blocked):
    previous = copy(region)  # :copy
    region = union(region, shift(previous, -1, 0))  # :up
    region = union(region, shift(previous, 1, 0))  # :down
    region = union(region, shift(previous, 0, -1))  # :left
    region = union(region, shift(previous, 0, 1))  # :right
    region = without(region, blocked)  # :mask
    return region


def start_at(seed, blocked):
    return matrix_of(len(blocked), len(blocked[0]), [seed])


def spread(seed, blocked):
    region = start_at(seed, blocked)
    while True:
        larger = advance(region, blocked)
        if matrix_sum(larger) == matrix_sum(region):
            return region
        region = larger


def first_free(blocked):
    return min(cells_of(blocked, False), default=None)


def spread_everywhere(walls):
    regions = []
    blocked = copy(walls)  # :start
    while True:
        seed = first_free(blocked)  # :scan
        if seed is None:
            break
        region = spread(seed, blocked)  # :spread
        regions.append(region)
        blocked = union(blocked, region)  # :block
    return regions  # :done


def claim_region(free, start):
    region = [start]
    free[start.row][start.col] = False
    # The loop also visits the cells that it appends, so the list is its own queue.
    for cell in region:
        for d in range(4):
            row = cell.row + DR4[d]
            col = cell.col + DC4[d]
            if in_bounds(free, row, col) and free[row][col]:
                free[row][col] = False
                region.append(Cell(row, col))
    return region


def find_regions(blocked):
    free = [[not value for value in values] for values in blocked]
    starts = cells_of(free, True)
    return [sorted(claim_region(free, cell)) for cell in starts if free[cell.row][cell.col]]
