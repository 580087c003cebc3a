"""Gives each object that the program shows an id, and records how it changes from then on.

C code changes objects unseen, so each is compared with a copy, item by item and by identity.
"""

from collections.abc import Iterable
from itertools import compress, count
from operator import is_not
from sys import getrefcount
from typing import Any

from .constants import ATOM, ATOMS, GLOBALS, INSERT, KINDS, LIMITS, NEW, OBJECT, REMOVE, SET, SIZE
from .shapes import Shape, atom_text, shape_of
from .writer import Writer

# Past this many items, less of each new object is followed, which leaves room for the steps.
PLENTY = LIMITS["recordedOps"] // 4
FEW_ITEMS = LIMITS["items"] // 100

# The recording ends after this many items have been compared, so that it cannot use up the run's time.
MOST_COMPARED = 60_000_000
COST_OF_AN_OBJECT = 40

WHOLE_BOUND = 1 << 29
NAME = ATOMS["name"]


class Watched:
    __slots__ = ("codes", "id", "keys", "object", "room", "shape", "size", "values")

    def __init__(self, value: object, id: int, shape: Shape) -> None:
        self.object: Any = value
        self.id = id
        self.shape = shape
        # How many of its items are followed.
        self.room = 0
        # What the recording says that it holds, and the keys as they were recorded.
        self.keys: list[Any] = []
        self.values: list[Any] = []
        self.codes: list[int] = []
        # Its size as recorded, while that is more than is followed.
        self.size = 0


def differences(old: Iterable[Any], new: Iterable[Any]) -> Iterable[int]:
    """The places that hold different objects, found at the speed of C."""
    return compress(count(), map(is_not, old, new))


class Heap:
    def __init__(self, writer: Writer) -> None:
        # By `id()`. Holding an object keeps its `id()` its own.
        self.watched: dict[int, Watched] = {}
        # Dicts such as `defaultdict`, which may grow when they are only read.
        self.restless: list[Watched] = []
        self._writer = writer
        self._ops = writer.ops
        self._last_id = GLOBALS
        self._followed = 0
        self._compared = 0
        self._next_sweep = 256
        # Objects that have an id, and whose contents are still to be recorded.
        self._found: list[Watched] | None = None

    @property
    def exhausted(self) -> bool:
        return self._compared > MOST_COMPARED

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def encode(self, value: Any) -> int:
        if type(value) is int and -WHOLE_BOUND <= value < WHOLE_BOUND:
            return value << 2
        known = self.watched.get(id(value))
        if known:
            return known.id << 2 | OBJECT
        shape = shape_of(value)
        if shape:
            return self._watch(value, shape) << 2 | OBJECT
        return self._writer.atom(atom_text(value))

    def _watch(self, value: object, shape: Shape) -> int:
        """With a queue, since a long linked list would overflow the stack."""
        made = self.watched[id(value)] = Watched(value, self.new_id(), shape)
        self._ops += (NEW, made.id, KINDS.index(shape.kind), self._writer.atom(NAME + shape.name))
        if shape.kind == "map" and shape.name not in ("", "Counter", "OrderedDict"):
            self.restless.append(made)
        if self._found is not None:
            self._found.append(made)
            return made.id
        self._found = [made]
        left = LIMITS["itemsAtOnce"]
        for each in self._found:
            each.room = 0 if left <= 0 else FEW_ITEMS if self._followed > PLENTY else LIMITS["items"]
            self.compare(each)
            left -= len(each.values)
            if len(each.values) > FEW_ITEMS:
                self._followed += len(each.values)
        self._found = None
        if len(self.watched) > self._next_sweep:
            self._sweep()
        return made.id

    def _sweep(self) -> None:
        """Lets go of what only this heap holds. An object comes before its parts, which then follow it."""
        for key in list(self.watched):
            each = self.watched[key]
            # One reference is this heap's, and one is the argument.
            if getrefcount(each.object) <= 2:
                del self.watched[key]
                each.object = None
                each.keys = each.values = []
        self.restless = [each for each in self.restless if each.object is not None]
        self._next_sweep = 2 * len(self.watched) + 256

    def forget_all(self) -> None:
        self.watched.clear()
        self.restless.clear()

    def compare_all(self) -> None:
        self._sweep()
        self._compared += COST_OF_AN_OBJECT // 4 * len(self.watched)
        for each in list(self.watched.values()):
            if each.shape.mutable and each.object is not None:
                self.compare(each)

    def compare_restless(self) -> None:
        self._compared += len(self.restless)
        for each in self.restless:
            if each.object is not None and dict.__len__(each.object) != (each.size or len(each.keys)):
                self.compare(each)

    def compare(self, watched: Watched) -> None:
        """Records any difference at all. It costs the object's size."""
        keys, values, size = watched.shape.read(watched.object, watched.room)
        self._compared += COST_OF_AN_OBJECT + len(keys) + len(values)
        if watched.shape.kind == "list":
            self._compare_items(watched, values)
        else:
            self._compare_entries(watched, keys, values)
        self._set_size(watched, size)

    def set_item(self, watched: Watched, index: int) -> None:
        """After a write to one place in a plain list."""
        if index < len(watched.values) and watched.values[index] is not watched.object[index]:
            value = watched.values[index] = watched.object[index]
            self._ops += (SET, watched.id, index << 2, self.encode(value))

    def compare_end(self, watched: Watched) -> None:
        """After items have come or gone at the end of a plain list, and nowhere else."""
        old, items = watched.values, watched.object
        length = min(len(items), watched.room)
        while len(old) > length:
            old.pop()
            self._ops += (REMOVE, watched.id, len(old) << 2, 0)
        for index in range(len(old), length):
            old.append(items[index])
            self._ops += (INSERT, watched.id, index << 2, self.encode(items[index]))
        self._set_size(watched, len(items))

    def _set_size(self, watched: Watched, whole: int) -> None:
        size = 0 if whole == len(watched.values) else whole
        if size != watched.size:
            watched.size = size
            self._ops += (SIZE, watched.id, size, 0)

    def _compare_items(self, watched: Watched, new: list[Any]) -> None:
        """What is the same at both ends is left alone, so that one insertion is one op."""
        old, watched.values = watched.values, new
        before, after = len(old), len(new)
        if before != after:
            shorter = min(before, after)
            start = next(iter(differences(old, new)), shorter)
            kept = next(iter(differences(reversed(old), reversed(new))), shorter)
            kept = min(kept, shorter - start)
            before, after = before - kept, after - kept
        for index in differences(old[:before], new[:after]):
            self._set(watched, index << 2, old[index], new[index])
        for index in range(before - 1, after - 1, -1):
            self._ops += (REMOVE, watched.id, index << 2, 0)
        for index in range(before, after):
            self._ops += (INSERT, watched.id, index << 2, self.encode(new[index]))

    def _set(self, watched: Watched, key: int, old: Any, new: Any) -> None:
        # Equal numbers and strings need not be one object.
        if type(old) is type(new) and type(new) in (int, str, float) and old == new:
            return
        self._ops += (SET, watched.id, key, self.encode(new))

    def _compare_entries(self, watched: Watched, keys: list[Any], values: list[Any]) -> None:
        if len(keys) < len(watched.keys) or any(map(is_not, watched.keys, keys)):
            keys, values = self._drop_keys(watched, keys, values)
        old, codes = watched.values, watched.codes
        watched.keys, watched.values = keys, values
        for index in differences(old, values):
            self._set(watched, codes[index], old[index], values[index])
        for index in range(len(old), len(keys)):
            codes.append(self._encode_key(watched, keys[index]))
            self._ops += (SET, watched.id, codes[index], self.encode(values[index]))

    def _encode_key(self, watched: Watched, key: Any) -> int:
        is_field = watched.shape.kind == "record"
        code = self._writer.atom(NAME + key[: LIMITS["stringCharacters"]]) if is_field else self.encode(key)
        is_exact = type(key) is str and len(key) <= LIMITS["stringCharacters"]
        # Two keys may be written alike, as two lambdas are, and must still be two.
        if code & 3 == ATOM and not is_exact and code in watched.codes:
            return self._writer.new_atom(atom_text(key))
        return code

    def _drop_keys(
        self, watched: Watched, keys: list[Any], values: list[Any]
    ) -> tuple[list[Any], list[Any]]:
        """Removes what has gone or moved, and gives the new entries with those that stay first."""
        self._compared += 10 * len(keys)
        places = dict(zip(map(id, keys), count()))
        is_set = watched.shape.kind == "set"
        stays: list[bool] = []
        for key, code in zip(watched.keys, watched.codes):
            place = places.get(id(key))
            # A dict's key stays only in its turn. A set has no order to keep.
            stays.append(place is not None and (is_set or place == len(keys) - len(places)))
            if stays[-1]:
                del places[id(key)]
            else:
                self._ops += (REMOVE, watched.id, code, 0)
        watched.keys = list(compress(watched.keys, stays))
        watched.values = list(compress(watched.values, stays))
        watched.codes = list(compress(watched.codes, stays))
        if is_set:
            keys = values = watched.keys + [keys[place] for place in places.values()]
        return keys, values
