"""Cutting a square into pieces. Each cell of a map holds the number of its piece, or EMPTY."""
from grid import DC4, DR4, PIT, WATER, Cell, cells_of
from growing import grow_island
from regions import find_regions

EMPTY = -1
MAX_TRIES = 10
MAX_RESTARTS = 1000


def blank_map(size):
    return [[EMPTY] * size for row in range(size)]


def paint(map, cells, piece):
    for row, col in cells:
        map[row][col] = piece


def pockets_of(map):
    return find_regions([[piece != EMPTY for piece in row] for row in map])


def is_split(map):
    return len(pockets_of(map)) > 1


def has_leftovers(map):
    return any(len(pocket) % len(map) != 0 for pocket in pockets_of(map))


def grow_piece(map, random):
    empty = cells_of(map, EMPTY)
    seed = empty[random.randrange(len(empty))]
    ocean = [[WATER if piece == EMPTY else PIT for piece in row] for row in map]
    return grow_island(ocean, seed, len(map), random)


def treasure_map(size, random):
    def cut_from(map, piece):  # :cutFrom
        if piece == size:
            return True  # :whole
        for tries in range(MAX_TRIES):
            cells = grow_piece(map, random)
            paint(map, cells, piece)  # :place
            if not is_split(map):
                done = cut_from(map, piece + 1)  # :fits
                return done  # :pass-on
            paint(map, cells, EMPTY)  # :wipe
        return False  # :give-up

    def keep_trying():  # :keepTrying
        for restarts in range(MAX_RESTARTS + 1):
            map = blank_map(size)  # :blank
            if cut_from(map, 0):
                return map  # :done
        raise RuntimeError(f"no map after {MAX_RESTARTS} restarts")

    return keep_trying()


# Every piece that would cover the first empty cell, once each.
def pieces_at_first_gap(map):
    # A candidate that has had its turn is not passed on, so no shape is reached by two orders.
    def extend(piece, candidates, offered):
        if len(piece) == len(map):
            yield piece
            return
        for turn, cell in enumerate(candidates):
            around = [Cell(cell.row + DR4[d], cell.col + DC4[d]) for d in range(4)]
            fresh = [other for other in around if other in empty and other not in offered]
            yield from extend(piece + [cell], candidates[turn + 1:] + fresh, offered + fresh)

    empty = cells_of(map, EMPTY)
    return list(extend([], empty[:1], empty[:1]))


def count_cuts(map, piece):  # :countCuts
    if piece == len(map):
        return 1  # :whole
    if has_leftovers(map):
        return 0  # :pruned
    total = 0
    choices = pieces_at_first_gap(map)  # :list
    for cells in choices:
        paint(map, cells, piece)  # :place
        total += count_cuts(map, piece + 1)
        paint(map, cells, EMPTY)  # :backtrack
    return total  # :total


def count_treasure_maps(size):
    return count_cuts(blank_map(size), 0)


# The map that count_cuts finds after `earlier` others.
def map_number(size, earlier):
    map = blank_map(size)
    for piece in range(size):
        for cells in pieces_at_first_gap(map):
            paint(map, cells, piece)
            ways = count_cuts(map, piece + 1)
            if earlier < ways:
                break
            earlier -= ways
            paint(map, cells, EMPTY)
    return map


def fair_treasure_map(size, random):
    maps = count_treasure_maps(size)
    return map_number(size, random.randrange(maps))
