"""An object that is in the recording, and a copy of what the recording says that it holds.

C code changes objects unseen, so a change is found by comparing with the copy, by identity.
"""

# `map` and `zip` are meant to stop at the shorter input, and a keyword argument would slow them.
# ruff: noqa: B905, B912

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, count
from operator import is_not, not_
from sys import maxsize
from typing import Any

from .constants import ATOM, ATOMS, INSERT, LIMITS, REMOVE, SET, SIZE
from .shapes import Shape, atom_text
from .writer import Writer

LONGEST = LIMITS["stringCharacters"]


def differences(old: Iterable[Any], new: Iterable[Any]) -> Iterator[int]:
    """The places that hold different objects, found at the speed of C."""
    return compress(count(), map(is_not, old, new))


def is_plain(key: object) -> bool:
    """Whether looking it up runs none of the reader's code."""
    parts = key if type(key) is tuple else (key,)
    return all(type(part) is int or type(part) is str for part in parts)


class Watched:
    def __init__(
        self, value: object, id: int, shape: Shape, writer: Writer, encode: Callable[[Any], int]
    ) -> None:
        self.object: Any = value
        self.id = id
        self.shape = shape
        # How many of its items are followed.
        self.room = 0
        self.values: list[Any] = []
        # Its size as recorded, while that is more than is followed.
        self.size = 0
        self._writer = writer
        self._encode = encode

    def compare(self) -> int:
        """Records any difference at all, and gives the number of items that it looked at."""
        raise NotImplementedError

    def compare_added(self) -> int:
        """The same, when items can only have been added."""
        if len(self.values) < self.room:
            return self.compare()
        self._set_size(self.shape.read(self.object, 0)[2])
        return 0

    def _write(self, op: int, key: int, value: int = 0) -> None:
        self._writer.ops += (op, self.id, key, value)

    def _replace(self, key: int, old: Any, new: Any) -> None:
        # Equal numbers and strings need not be one object.
        if not (type(old) is type(new) and (type(new) is int or type(new) is str) and old == new):
            self._write(SET, key, self._encode(new))

    def _set_size(self, whole: int) -> None:
        size = 0 if whole == len(self.values) else whole
        if size != self.size:
            self.size = size
            self._write(SIZE, size)


class WatchedList(Watched):
    def compare(self) -> int:
        """What is the same at both ends is left alone, so that one insertion is one op."""
        _, new, size = self.shape.read(self.object, self.room)
        old, self.values = self.values, new
        before, after = len(old), len(new)
        if before != after:
            shorter = min(before, after)
            start = next(differences(old, new), shorter)
            kept = min(next(differences(reversed(old), reversed(new)), shorter), shorter - start)
            before, after = before - kept, after - kept
        for index in differences(old[:before], new[:after]):
            self._replace(index << 2, old[index], new[index])
        for index in range(before - 1, after - 1, -1):
            self._write(REMOVE, index << 2)
        for index in range(before, after):
            self._write(INSERT, index << 2, self._encode(new[index]))
        self._set_size(size)
        return len(new)

    def compare_item(self, index: int) -> None:
        """After a write to one place in a plain list."""
        if index < len(self.values) and (old := self.values[index]) is not self.object[index]:
            new = self.values[index] = self.object[index]
            self._replace(index << 2, old, new)

    def compare_end(self) -> None:
        """After items have come or gone at the end of a plain list, and nowhere else."""
        old, items = self.values, self.object
        length = min(len(items), self.room)
        while len(old) > length:
            old.pop()
            self._write(REMOVE, len(old) << 2)
        for index in range(len(old), length):
            old.append(items[index])
            self._write(INSERT, index << 2, self._encode(items[index]))
        self._set_size(len(items))


class WatchedMap(Watched):
    """A dict, or an object's fields."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._keys: list[Any] = []
        # The keys as they were recorded.
        self._codes: list[int] = []
        # Where the plain keys are, among the first `_placed`.
        self._places: dict[Any, int] = {}
        self._placed = 0

    def compare(self) -> int:
        keys, values, size = self.shape.read(self.object, self.room)
        if len(keys) < len(self._keys) or any(map(is_not, self._keys, keys)):
            self._keep(self._in_turn(keys))
        old, self._keys, self.values = self.values, keys, values
        for index in differences(old, values):
            self._replace(self._codes[index], old[index], values[index])
        for index in range(len(old), len(keys)):
            self._write(SET, self._add_key(keys[index]), self._encode(values[index]))
        self._set_size(size)
        return 2 * len(keys)

    def compare_entry(self, key: Any) -> bool:
        """After a write to a key that a plain dict had already. False if the key is not found."""
        if not is_plain(key):
            return False
        for place in range(self._placed, len(self._keys)):
            if is_plain(self._keys[place]):
                self._places[self._keys[place]] = place
        self._placed = len(self._keys)
        if (found := self._places.get(key)) is None:
            # If every key that is followed is plain, this one is just not followed.
            return self.size != 0 and len(self._places) == len(self._keys)
        old, self.values[found] = self.values[found], self.object[key]
        if old is not self.values[found]:
            self._replace(self._codes[found], old, self.values[found])
        return True

    def _in_turn(self, keys: list[Any]) -> list[bool]:
        """Which recorded keys still come in turn. One that has moved is removed and put back."""
        stays, turn = [], 0
        for key in self._keys:
            stays.append(turn < len(keys) and keys[turn] is key)
            turn += stays[-1]
        return stays

    def _keep(self, stays: list[bool]) -> None:
        for code in compress(self._codes, map(not_, stays)):
            self._write(REMOVE, code)
        self._places, self._placed = {}, 0
        self._codes = list(compress(self._codes, stays))
        self.values = list(compress(self.values, stays))

    def _add_key(self, key: Any) -> int:
        is_field = self.shape.kind == "record"
        code = self._writer.atom(ATOMS["name"] + key[:LONGEST]) if is_field else self._encode(key)
        # Two keys may be written alike, as two lambdas are, and must still be two.
        is_exact = type(key) is str and len(key) <= LONGEST
        if code & 3 == ATOM and not is_exact and code in self._codes:
            code = self._writer.new_atom(atom_text(key))
        self._codes.append(code)
        return code


class WatchedSet(WatchedMap):
    """Its members stay in the order in which they were seen, whatever becomes of Python's."""

    def compare(self) -> int:
        # All of it, since those that are followed may be anywhere in it.
        _, members, size = self.shape.read(self.object, maxsize)
        now = dict(zip(map(id, members), members))
        stays = list(map(now.__contains__, map(id, self.values)))
        if not all(stays):
            self._keep(stays)
        if len(self.values) < min(size, self.room):
            known = set(map(id, self.values))
            new = compress(members, map(not_, map(known.__contains__, now)))
            for _, member in zip(range(self.room - len(self.values)), new):
                self.values.append(member)
                code = self._add_key(member)
                self._write(SET, code, code)
        self._set_size(size)
        return 8 * size


WATCHED: dict[str, type[Watched]] = {
    "list": WatchedList,
    "set": WatchedSet,
    "map": WatchedMap,
    "record": WatchedMap,
}
