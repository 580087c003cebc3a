"""Gives each object that the program shows an id, and follows it while anything holds it."""

from sys import getrefcount
from typing import Any

from .constants import ATOMS, GLOBALS, KINDS, LIMITS, NEW, OBJECT
from .shapes import Shape, atom_text, shape_of
from .watched import WATCHED_CLASSES, Watched
from .writer import Writer

# Once this many items are recorded, fewer items of each new object are recorded, which leaves room
# for the steps.
ITEM_BUDGET = LIMITS["recordedOps"] // 4
REDUCED_CAPACITY = LIMITS["items"] // 100

# The recording ends after comparing this many items, so that it cannot use up the run's time.
COMPARISON_BUDGET = 50_000_000
COST_PER_OBJECT = 80

FIRST_SWEEP = 256
SMALL_INT_BOUND = 1 << 29
ORDINARY_MAPS = ("", "Counter", "OrderedDict")


class Heap:
    def __init__(self, writer: Writer) -> None:
        # The keys come from `id()`. Holding an object stops Python from reusing its `id()`.
        self.watched: dict[int, Watched] = {}
        # These dicts, such as a `defaultdict`, may grow when they are only read.
        self.auto_growing: list[Watched] = []
        self.comparisons_left = COMPARISON_BUDGET
        self._writer = writer
        self._last_id = GLOBALS
        self._recorded_items = 0
        self._next_sweep = FIRST_SWEEP
        # These objects have an id, but their contents are not recorded yet.
        self._pending: list[Watched] | None = None

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def encode(self, value: Any) -> int:
        if type(value) is int and -SMALL_INT_BOUND <= value < SMALL_INT_BOUND:
            return value << 2
        if known := self.watched.get(id(value)):
            return known.id << 2 | OBJECT
        if shape := shape_of(value):
            return self._watch(value, shape) << 2 | OBJECT
        return self._writer.atom(atom_text(value))

    def _watch(self, value: object, shape: Shape) -> int:
        """Records a new object. It uses a queue, since recursion would overflow on a long list."""
        writer = self._writer
        made = WATCHED_CLASSES[shape.kind](value, self.new_id(), shape, writer, self.encode)
        self.watched[id(value)] = made
        writer.ops += (
            NEW,
            made.id,
            KINDS.index(shape.kind),
            writer.atom(ATOMS["name"] + shape.name),
        )
        if shape.kind == "map" and shape.name not in ORDINARY_MAPS:
            self.auto_growing.append(made)
        if self._pending is not None:
            self._pending.append(made)
            return made.id
        self._pending = [made]
        left = LIMITS["itemsAtOnce"]
        for each in self._pending:
            if left > 0:
                each.capacity = (
                    REDUCED_CAPACITY if self._recorded_items > ITEM_BUDGET else LIMITS["items"]
                )
            self.compare(each)
            left -= len(each.values)
            if len(each.values) > REDUCED_CAPACITY:
                self._recorded_items += len(each.values)
        self._pending = None
        if len(self.watched) > self._next_sweep:
            self._sweep()
        return made.id

    def _sweep(self) -> None:
        """
        Releases the objects that only this heap holds. Parts follow their whole, so they go too.
        """
        self.auto_growing.clear()
        for key in list(self.watched):
            # One reference is this heap's, and one is the argument.
            if getrefcount(self.watched[key].object) <= 2:
                del self.watched[key]
            elif (
                shape := self.watched[key].shape
            ).kind == "map" and shape.name not in ORDINARY_MAPS:
                self.auto_growing.append(self.watched[key])
        self._next_sweep = 2 * len(self.watched) + FIRST_SWEEP

    def forget_all(self) -> None:
        self.watched.clear()
        self.auto_growing.clear()

    def compare(self, watched: Watched) -> None:
        self.comparisons_left -= COST_PER_OBJECT + watched.compare()

    def compare_added(self, watched: Watched) -> None:
        self.comparisons_left -= watched.compare_added()

    def compare_all(self) -> None:
        self._sweep()
        self.comparisons_left -= COST_PER_OBJECT // 4 * len(self.watched)
        for each in [each for each in self.watched.values() if each.shape.mutable]:
            self.compare(each)

    def compare_auto_growing(self) -> None:
        self.comparisons_left -= COST_PER_OBJECT // 8 * len(self.auto_growing)
        for each in self.auto_growing.copy():
            if dict.__len__(each.object) != (each.size or len(each.values)):
                self.compare_added(each)
