from typing import NamedTuple

class Cell(NamedTuple):
    row: int
    col: int
