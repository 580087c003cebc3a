"""Counting along a line, round a pond, and through a doomed search."""
from grid import DC4, DR4, WATER, Cell, copy_ocean, in_bounds, is_land

COUNTED = 2


def measure_to_shore(ocean, start):
    def cells_to_shore(row, col):  # :cellsToShore
        if not is_land(ocean, row, col):  # :check
            return 0  # :shore
        rest = cells_to_shore(row, col + 1)  # :recurse :rest
        return 1 + rest  # :sum

    return cells_to_shore(start.row, start.col)


# A bug, kept for stage 3 to show.
def measure_with_no_base_case(start):
    def cells_to_shore(row, col):  # :cellsToShore
        rest = cells_to_shore(row, col + 1)  # :recurse :rest
        return 1 + rest  # :sum

    return cells_to_shore(start.row, start.col)


def is_open(ocean, row, col):
    return in_bounds(ocean, row, col) and ocean[row][col] == WATER


def count_by_recursion(ocean, seed):
    def count_room(row, col):  # :countRoom
        if not is_open(ocean, row, col):
            return 0  # :closed
        ocean[row][col] = COUNTED  # :mark
        up = count_room(row - 1, col)  # :up
        left = count_room(row, col - 1)  # :left
        right = count_room(row, col + 1)  # :right
        down = count_room(row + 1, col)  # :down
        return 1 + up + left + right + down  # :sum

    return count_room(seed.row, seed.col)


def count_with_queue(ocean, seed):  # :countWithQueue
    if not is_open(ocean, seed.row, seed.col):
        return 0  # :closed
    queue = [seed]  # :enqueue-seed
    ocean[seed.row][seed.col] = COUNTED
    for cell in queue:  # :visit
        for d in range(4):
            row = cell.row + DR4[d]
            col = cell.col + DC4[d]
            if not is_open(ocean, row, col):
                continue
            ocean[row][col] = COUNTED
            queue.append(Cell(row, col))  # :enqueue
    return len(queue)  # :total


def room_at(ocean, seed):
    return count_with_queue(copy_ocean(ocean), seed)


# The ADDs of a search that cannot succeed, and how many shapes it makes.
def doomed_cost(pond):
    remembered = {}

    # A shape is a frozenset of cells, since a dict's key must never change.
    def one_cell_larger(shape):
        around = {Cell(row + DR4[d], col + DC4[d]) for row, col in shape for d in range(4)}
        return [shape | {cell} for cell in pond if cell in around - shape]

    def adds_from(shape):
        if shape in remembered:
            return remembered[shape]
        adds = 0
        for larger in one_cell_larger(shape):
            adds += 1 + adds_from(larger)
        remembered[shape] = adds
        return adds

    return adds_from(frozenset(pond[:1])), len(remembered)
