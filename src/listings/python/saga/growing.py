"""The three rules, and the search that grows an island by them."""
from grid import DC4, DR4, LAND, WATER, Cell, in_bounds, is_land


def place_seed(ocean, seed):
    ocean[seed.row][seed.col] = LAND
    return [seed]


def add_cell(ocean, island, cell):
    island.append(cell)
    ocean[cell.row][cell.col] = LAND


def remove_last_cell(ocean, island):
    cell = island.pop()
    ocean[cell.row][cell.col] = WATER


def is_empty(ocean, row, col):
    return ocean[row][col] == WATER


def shares_edge(ocean, row, col):
    for d in range(4):
        if is_land(ocean, row + DR4[d], col + DC4[d]):
            return True
    return False


def is_valid_expansion(ocean, row, col):
    if not in_bounds(ocean, row, col):  # rule 1
        return False
    if not is_empty(ocean, row, col):  # rule 2
        return False
    return shares_edge(ocean, row, col)  # rule 3


def valid_neighbours(ocean, island):
    found = []
    for cell in island:
        for d in range(4):
            row = cell.row + DR4[d]
            col = cell.col + DC4[d]
            if is_valid_expansion(ocean, row, col):
                found.append(Cell(row, col))
    return found


def list_candidates(ocean, island):
    candidates = []
    for cell in valid_neighbours(ocean, island):
        if cell not in candidates:
            candidates.append(cell)
    return sorted(candidates)


def tip_candidates(ocean, island):
    tip = island[-1]
    return list_candidates(ocean, [tip])


# The island, or None if there is no room for it. With no `random`, candidates stay sorted.
def grow_by_first_choice(ocean, seed, target):
    def grow(island, target):
        if len(island) == target:
            return True
        candidates = list_candidates(ocean, island)
        if len(candidates) == 0:
            return False
        add_cell(ocean, island, candidates[0])
        return grow(island, target)

    island = place_seed(ocean, seed)
    return island if grow(island, target) else None


def grow_island(ocean, seed, target, random=None):
    def grow(island, target):  # :grow
        if len(island) == target:  # :check
            return True  # :full
        candidates = list_candidates(ocean, island)  # :list
        if random:
            random.shuffle(candidates)  # :shuffle
        for cell in candidates:
            add_cell(ocean, island, cell)  # :add
            if grow(island, target):  # :recurse
                return True  # :success
            remove_last_cell(ocean, island)  # :backtrack
        return False  # :stuck

    island = place_seed(ocean, seed)
    return island if grow(island, target) else None


def shuffle(items, random):  # :shuffle
    for last in range(len(items) - 1, 0, -1):  # :shuffled
        pick = random.randrange(last + 1)  # :pick
        items[last], items[pick] = items[pick], items[last]  # :swap
