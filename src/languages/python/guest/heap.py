"""Gives each object that the program shows an id, and follows it while anything holds it."""

from sys import getrefcount
from typing import Any

from .constants import ATOMS, GLOBALS, KINDS, LIMITS, NEW, OBJECT
from .shapes import Shape, atom_text, shape_of
from .watched import WATCHED, Watched
from .writer import Writer

# Past this many items, less of each new object is followed, which leaves room for the steps.
PLENTY = LIMITS["recordedOps"] // 4
FEW_ITEMS = LIMITS["items"] // 100

# The recording ends after comparing this many items, so that it cannot use up the run's time.
MOST_EFFORT = 50_000_000
EFFORT_AN_OBJECT = 80

FIRST_SWEEP = 256
WHOLE_BOUND = 1 << 29
STILL_MAPS = ("", "Counter", "OrderedDict")


class Heap:
    def __init__(self, writer: Writer) -> None:
        # By `id()`. Holding an object keeps its `id()` its own.
        self.watched: dict[int, Watched] = {}
        # Dicts such as `defaultdict`, which may grow when they are only read.
        self.restless: list[Watched] = []
        self.effort_left = MOST_EFFORT
        self._writer = writer
        self._last_id = GLOBALS
        self._followed = 0
        self._next_sweep = FIRST_SWEEP
        # Objects that have an id, and whose contents are still to be recorded.
        self._found: list[Watched] | None = None

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def encode(self, value: Any) -> int:
        if type(value) is int and -WHOLE_BOUND <= value < WHOLE_BOUND:
            return value << 2
        if known := self.watched.get(id(value)):
            return known.id << 2 | OBJECT
        if shape := shape_of(value):
            return self._watch(value, shape) << 2 | OBJECT
        return self._writer.atom(atom_text(value))

    def _watch(self, value: object, shape: Shape) -> int:
        """With a queue, since a long linked list would overflow the stack."""
        writer = self._writer
        made = WATCHED[shape.kind](value, self.new_id(), shape, writer, self.encode)
        self.watched[id(value)] = made
        writer.ops += (
            NEW,
            made.id,
            KINDS.index(shape.kind),
            writer.atom(ATOMS["name"] + shape.name),
        )
        if shape.kind == "map" and shape.name not in STILL_MAPS:
            self.restless.append(made)
        if self._found is not None:
            self._found.append(made)
            return made.id
        self._found = [made]
        left = LIMITS["itemsAtOnce"]
        for each in self._found:
            if left > 0:
                each.room = FEW_ITEMS if self._followed > PLENTY else LIMITS["items"]
            self.compare(each)
            left -= len(each.values)
            if len(each.values) > FEW_ITEMS:
                self._followed += len(each.values)
        self._found = None
        if len(self.watched) > self._next_sweep:
            self._sweep()
        return made.id

    def _sweep(self) -> None:
        """Lets go of what only this heap holds. Parts come after their whole, and go with it."""
        self.restless.clear()
        for key in list(self.watched):
            # One reference is this heap's, and one is the argument.
            if getrefcount(self.watched[key].object) <= 2:
                del self.watched[key]
            elif (shape := self.watched[key].shape).kind == "map" and shape.name not in STILL_MAPS:
                self.restless.append(self.watched[key])
        self._next_sweep = 2 * len(self.watched) + FIRST_SWEEP

    def forget_all(self) -> None:
        self.watched.clear()
        self.restless.clear()

    def compare(self, watched: Watched) -> None:
        self.effort_left -= EFFORT_AN_OBJECT + watched.compare()

    def compare_added(self, watched: Watched) -> None:
        self.effort_left -= watched.compare_added()

    def compare_all(self) -> None:
        self._sweep()
        self.effort_left -= EFFORT_AN_OBJECT // 4 * len(self.watched)
        for each in [each for each in self.watched.values() if each.shape.mutable]:
            self.compare(each)

    def compare_restless(self) -> None:
        self.effort_left -= EFFORT_AN_OBJECT // 8 * len(self.restless)
        for each in self.restless.copy():
            if dict.__len__(each.object) != (each.size or len(each.values)):
                self.compare_added(each)
