"""Watches an object that is in the recording, with a copy of its recorded contents.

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

MAX_KEY_LENGTH = LIMITS["stringCharacters"]


def differences(old: Iterable[Any], new: Iterable[Any]) -> Iterator[int]:
    """Returns the indexes that hold different objects. The loop runs in C, for speed."""
    return compress(count(), map(is_not, old, new))


def is_plain(key: object) -> bool:
    """Says whether looking up this key runs none of the reader's code."""
    parts = key if type(key) is tuple else (key,)
    return all(type(part) is int or type(part) is str for part in parts)


class Watched:
    def __init__(
        self, value: object, id: int, shape: Shape, writer: Writer, encode: Callable[[Any], int]
    ) -> None:
        self.object: Any = value
        self.id = id
        self.shape = shape
        # At most this many of the object's items are recorded.
        self.capacity = 0
        self.values: list[Any] = []
        # This is the object's last recorded size if that is over its capacity, and otherwise 0.
        self.size = 0
        self._writer = writer
        self._encode = encode

    def compare(self) -> int:
        """Records every change, and returns the number of items that were compared."""
        raise NotImplementedError

    def compare_added(self) -> int:
        """Does the same as `compare`, when items can only have been added."""
        if len(self.values) < self.capacity:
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
        """Items that are unchanged at either end are skipped, so one insertion is one op."""
        _, new, size = self.shape.read(self.object, self.capacity)
        old = self.values
        self.values = new
        before = len(old)
        after = len(new)
        if before != after:
            shorter = min(before, after)
            start = next(differences(old, new), shorter)
            kept = min(next(differences(reversed(old), reversed(new)), shorter), shorter - start)
            before = before - kept
            after = after - kept
        for index in differences(old[:before], new[:after]):
            self._replace(index << 2, old[index], new[index])
        for index in range(before - 1, after - 1, -1):
            self._write(REMOVE, index << 2)
        for index in range(before, after):
            self._write(INSERT, index << 2, self._encode(new[index]))
        self._set_size(size)
        return len(new)

    def compare_item(self, index: int) -> None:
        """Records a write to one index of a plain list."""
        if index < len(self.values) and (old := self.values[index]) is not self.object[index]:
            new = self.values[index] = self.object[index]
            self._replace(index << 2, old, new)

    def compare_end(self) -> None:
        """Records items that were added or removed at the end of a plain list, and nowhere else."""
        old = self.values
        items = self.object
        length = min(len(items), self.capacity)
        while len(old) > length:
            old.pop()
            self._write(REMOVE, len(old) << 2)
        for index in range(len(old), length):
            old.append(items[index])
            self._write(INSERT, index << 2, self._encode(items[index]))
        self._set_size(len(items))


class WatchedMap(Watched):
    """Watches a dict, or an object's fields."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._keys: list[Any] = []
        # These are the keys as they were recorded.
        self._codes: list[int] = []
        # This gives the index of each plain key among the first `_placed` keys.
        self._places: dict[Any, int] = {}
        self._placed = 0

    def compare(self) -> int:
        keys, values, size = self.shape.read(self.object, self.capacity)
        if len(keys) < len(self._keys) or any(map(is_not, self._keys, keys)):
            self._keep(self._keys_still_in_order(keys))
        old = self.values
        self._keys = keys
        self.values = values
        for index in differences(old, values):
            self._replace(self._codes[index], old[index], values[index])
        for index in range(len(old), len(keys)):
            self._write(SET, self._add_key(keys[index]), self._encode(values[index]))
        self._set_size(size)
        return 2 * len(keys)

    def compare_entry(self, key: Any) -> bool:
        """Records a write to an existing key of a plain dict. Returns False if it is not found."""
        if not is_plain(key):
            return False
        for place in range(self._placed, len(self._keys)):
            if is_plain(self._keys[place]):
                self._places[self._keys[place]] = place
        self._placed = len(self._keys)
        if (found := self._places.get(key)) is None:
            # If every recorded key is plain, this key is just beyond the capacity.
            return self.size != 0 and len(self._places) == len(self._keys)
        old = self.values[found]
        self.values[found] = self.object[key]
        if old is not self.values[found]:
            self._replace(self._codes[found], old, self.values[found])
        return True

    def _keys_still_in_order(self, keys: list[Any]) -> list[bool]:
        """Says which recorded keys are still in order. A moved key is removed and added again."""
        stays = []
        turn = 0
        for key in self._keys:
            stays.append(turn < len(keys) and keys[turn] is key)
            turn += stays[-1]
        return stays

    def _keep(self, stays: list[bool]) -> None:
        for code in compress(self._codes, map(not_, stays)):
            self._write(REMOVE, code)
        self._places = {}
        self._placed = 0
        self._codes = list(compress(self._codes, stays))
        self.values = list(compress(self.values, stays))

    def _add_key(self, key: Any) -> int:
        is_field = self.shape.kind == "record"
        code = (
            self._writer.atom(ATOMS["name"] + key[:MAX_KEY_LENGTH])
            if is_field
            else self._encode(key)
        )
        # Two keys may be written alike, as two lambdas are, and must still be two.
        is_exact = type(key) is str and len(key) <= MAX_KEY_LENGTH
        if code & 3 == ATOM and not is_exact and code in self._codes:
            code = self._writer.new_atom(atom_text(key))
        self._codes.append(code)
        return code


class WatchedSet(WatchedMap):
    """Watches a set. Members stay in the order in which they were first seen."""

    def compare(self) -> int:
        # The whole set is read, since the recorded members may be anywhere in it.
        _, members, size = self.shape.read(self.object, maxsize)
        now = dict(zip(map(id, members), members))
        stays = list(map(now.__contains__, map(id, self.values)))
        if not all(stays):
            self._keep(stays)
        if len(self.values) < min(size, self.capacity):
            known = set(map(id, self.values))
            new = compress(members, map(not_, map(known.__contains__, now)))
            for _, member in zip(range(self.capacity - len(self.values)), new):
                self.values.append(member)
                code = self._add_key(member)
                self._write(SET, code, code)
        self._set_size(size)
        return 8 * size


WATCHED_CLASSES: dict[str, type[Watched]] = {
    "list": WatchedList,
    "set": WatchedSet,
    "map": WatchedMap,
    "record": WatchedMap,
}
