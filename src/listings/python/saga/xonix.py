"""The rules of the game that its stage quotes."""
from typing import NamedTuple

from grid import Cell


class Enemy(NamedTuple):
    row: int
    col: int
    down: int
    across: int


class Game(NamedTuple):
    territory: list
    trail: list


def is_blocked(enemy, territory):
    row, col, down, across = enemy
    target = territory[row + down][col + across]
    both_sides = territory[row + down][col] and territory[row][col + across]
    return target or both_sides


def move_enemy(enemy, territory):
    row, col, down, across = enemy
    if is_blocked(enemy, territory):  # :look
        vertical = territory[row + down][col]
        sideways = territory[row][col + across]
        down = -down if vertical or not sideways else down
        across = -across if sideways or not vertical else across  # :turn
    if not is_blocked(Enemy(row, col, down, across), territory):
        row += down
        col += across  # :move
    return Enemy(row, col, down, across)  # :rest


def holds_enemy(region, enemies):
    return any(Cell(enemy.row, enemy.col) in region for enemy in enemies)


def choose_capture(regions, enemies):
    if len(regions) < 2:
        return None
    best = None
    for index, region in enumerate(regions):
        if holds_enemy(region, enemies):
            continue
        if best is None or len(region) <= len(regions[best]):
            best = index
    return best


def slipped(start, end, game):
    sides = [Cell(end.row, start.col), Cell(start.row, end.col)]
    on_trail = [game.trail[row][col] for row, col in sides]
    closed = [game.trail[row][col] or game.territory[row][col] for row, col in sides]
    return any(on_trail) and all(closed)
