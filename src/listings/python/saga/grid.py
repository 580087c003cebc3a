"""The ocean and its cells."""
from typing import NamedTuple

WATER = 0
LAND = 1
PIT = -1

# Row and column offsets. The four are up, left, right and down.
DR4 = [-1, 0, 0, 1]
DC4 = [0, -1, 1, 0]
DR8 = [-1, -1, -1, 0, 0, 1, 1, 1]
DC8 = [-1, 0, 1, -1, 1, -1, 0, 1]


class Cell(NamedTuple):
    row: int
    col: int


def make_ocean(rows, cols):
    ocean = []
    for row in range(rows):
        ocean.append([WATER] * cols)
    return ocean


# A bug, kept for stage 1 to show: every row is one and the same list.
def make_broken_ocean(rows, cols):
    one_row = [WATER] * cols
    return [one_row] * rows


def in_bounds(ocean, row, col):
    rows = len(ocean)
    cols = len(ocean[0])
    return row >= 0 and row < rows and col >= 0 and col < cols


def is_land(ocean, row, col):
    return in_bounds(ocean, row, col) and ocean[row][col] == LAND


def copy_ocean(ocean):
    return [row.copy() for row in ocean]


def cells_of(ocean, value):
    cells = []
    for row in range(len(ocean)):
        for col in range(len(ocean[0])):
            if ocean[row][col] == value:
                cells.append(Cell(row, col))
    return cells


def with_cells(ocean, cells, value):
    copy = copy_ocean(ocean)
    for row, col in cells:
        copy[row][col] = value
    return copy
