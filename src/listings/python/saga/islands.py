"""Several islands in one ocean, by functions and then by a class."""
from counting import count_with_queue
from grid import DC4, DC8, DR4, DR8, LAND, PIT, WATER, Cell, cells_of, is_land, with_cells
from growing import grow_island


def touches_land(ocean, row, col):
    for d in range(8):
        if is_land(ocean, row + DR8[d], col + DC8[d]):
            return True
    return False


def halo_of(ocean):
    water = cells_of(ocean, WATER)
    return [cell for cell in water if touches_land(ocean, cell.row, cell.col)]


def fence_off(ocean):
    closed = cells_of(ocean, LAND) + halo_of(ocean)
    return with_cells(ocean, closed, PIT)


def choose_seed(ocean, room, random):
    legal = fence_off(ocean)
    seeds = cells_of(legal, WATER)
    random.shuffle(seeds)
    # Counting marks a pond, so its other cells are refused without a second count.
    for seed in seeds:
        if count_with_queue(legal, seed) >= room:
            return seed
    return None


def draw_target(least, most, random):
    return least + random.randrange(most - least + 1)


def grow_archipelago(ocean, islands, least, most, shuffled, precheck, random):
    order = random if shuffled else None

    def add_island(ocean, target):
        seed = choose_seed(ocean, target if precheck else 1, random)
        if seed is None:  # :no-room
            return []
        island = grow_island(fence_off(ocean), seed, target, order)
        if island is None:
            return []
        for row, col in island:
            ocean[row][col] = LAND
        return island

    return [add_island(ocean, draw_target(least, most, random)) for _ in range(islands)]


class SWIsland:
    def __init__(self, seed, max_steps, random):
        self._cells = [seed]
        self._max_steps = max_steps
        self._random = random
        self._steps = []

    @staticmethod
    def choose_seed(ocean, room, rows, cols, random):
        return choose_seed(ocean, room, random)

    def contains(self, row, col):
        return Cell(row, col) in self._cells

    def is_valid_expansion(self, row, col, ocean, rows, cols):
        if row < 0 or row >= rows or col < 0 or col >= cols:
            return False
        if ocean[row][col] != WATER or self.contains(row, col):
            return False
        return self._shares_edge(row, col) and not self._touches_other_land(row, col, ocean)

    # Only a success changes the ocean.
    def grow(self, target_size, ocean, rows, cols, use_random):
        chart = with_cells(ocean, self._cells, LAND)
        if not self._grow_more(target_size, chart, use_random):
            del self._cells[1:]
            return False
        for row, col in self._cells:
            ocean[row][col] = LAND
        return True

    def get_step_queue(self):
        return self._steps.copy()

    def _grow_more(self, target_size, chart, use_random):
        if len(self._cells) == target_size:
            return True
        candidates = self._list_candidates(chart)
        if use_random:
            self._random.shuffle(candidates)
        for cell in candidates:
            if not self._take_step("ADD", cell):
                return False
            self._cells.append(cell)
            chart[cell.row][cell.col] = LAND
            if self._grow_more(target_size, chart, use_random):
                return True
            if not self._take_step("BACKTRACK", cell):
                return False
            self._cells.pop()
            chart[cell.row][cell.col] = WATER
        return False

    def _take_step(self, kind, cell):
        if len(self._steps) == self._max_steps:
            return False
        self._steps.append((kind, cell.row, cell.col))
        return True

    def _list_candidates(self, chart):
        rows, cols = len(chart), len(chart[0])
        around = {Cell(row + DR4[d], col + DC4[d]) for row, col in self._cells for d in range(4)}
        return sorted(cell for cell in around if self.is_valid_expansion(*cell, chart, rows, cols))

    def _shares_edge(self, row, col):
        return any(self.contains(row + DR4[d], col + DC4[d]) for d in range(4))

    def _touches_other_land(self, row, col, ocean):
        around = [(row + DR8[d], col + DC8[d]) for d in range(8)]
        return any(is_land(ocean, r, c) and not self.contains(r, c) for r, c in around)


def grow_with_class(ocean, islands, least, most, shuffled, precheck, max_steps, random):
    def add_island(ocean, target):
        rows, cols = len(ocean), len(ocean[0])
        room = target if precheck else 1
        seed = SWIsland.choose_seed(ocean, room, rows, cols, random)
        if seed is None:
            return None
        island = SWIsland(seed, max_steps, random)
        island.grow(target, ocean, rows, cols, shuffled)
        return island

    return [add_island(ocean, draw_target(least, most, random)) for _ in range(islands)]
