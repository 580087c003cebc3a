"""Islands that grow from their newest cell."""
from counting import is_open, room_at
from grid import DC4, DR4, Cell, make_ocean
from growing import add_cell, place_seed, remove_last_cell, tip_candidates


def list_paths(steps):
    ocean = make_ocean(2 * steps + 1, 2 * steps + 1)
    paths = []

    def extend(path):
        if len(path) > steps:
            paths.append(path.copy())
            return
        for cell in tip_candidates(ocean, path):
            add_cell(ocean, path, cell)
            extend(path)
            remove_last_cell(ocean, path)

    extend(place_seed(ocean, Cell(steps, steps)))
    return paths


def with_room(ocean, candidates, needed):
    return [cell for cell in candidates if room_at(ocean, cell) >= needed]


def tightest_first(ocean, candidates):
    return sorted(candidates, key=lambda cell: ways_on(ocean, cell))


def ways_on(ocean, cell):
    return sum(is_open(ocean, cell.row + DR4[d], cell.col + DC4[d]) for d in range(4))
