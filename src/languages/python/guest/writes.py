"""Records a change as soon as the reader's code has made it, looking no further than it must."""

from collections import Counter, defaultdict
from typing import Any

from .attributes import Attributes
from .constants import WRAPPED
from .heap import Heap
from .watched import WatchedList, WatchedMap
from .writer import Writer

PLAIN_DICTS = (dict, defaultdict, Counter)


class Writes:
    def __init__(self, heap: Heap, writer: Writer, attributes: Attributes) -> None:
        self._attributes = attributes
        self._heap = heap
        self._writer = writer

    def anywhere_in(self, holder: object) -> None:
        if watched := self._heap.watched.get(id(holder)):
            self._heap.compare(watched)
        elif callable(holder):
            self._attributes.compare(holder)

    def by_method(self, holder: object, name: str, arguments: int | None) -> None:
        watched = self._heap.watched.get(id(holder))
        is_at_end = name in ("append", "extend") or (name == "pop" and arguments == 0)
        if is_at_end and type(holder) is list and isinstance(watched, WatchedList):
            watched.compare_end()
        elif watched and name in ("add", "append", "setdefault") and watched.shape.name != "deque":
            self._heap.compare_added(watched)
        elif watched:
            self._heap.compare(watched)

    def at_index(self, holder: Any, index: Any) -> None:
        watched = self._heap.watched.get(id(holder))
        if type(holder) is list and type(index) is int and isinstance(watched, WatchedList):
            watched.compare_item(index % len(holder))
        elif type(holder) in PLAIN_DICTS and isinstance(watched, WatchedMap):
            if len(holder) > (watched.size or len(watched.values)):
                self._heap.compare_added(watched)
            elif not watched.compare_entry(index):
                self._heap.compare(watched)
        elif watched:
            self._heap.compare(watched)

    def wrapped(self, site: int, holder: Any, index: int) -> None:
        """Records that a negative index was valid, and so counted from the end."""
        cls = type(holder)
        if self._writer.recording and site >= 0 and (cls is list or cls is str or cls is tuple):
            self._writer.ops += (WRAPPED, site, index, len(holder))


class Target(tuple[Writes, int, Any, bool]):
    """Stands for the `a` of `a[i] = x` or `a.b = x`. It passes the write on, and has it recorded.

    It holds a site, the object, and whether the write is like `+=`, which may change `x` in place.
    It is a tuple because every attribute and index is forwarded to the object.
    """

    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        _, _, holder, _ = self
        return holder[index]

    def __setitem__(self, index: Any, value: object) -> None:
        writes, site, holder, in_place = self
        holder[index] = value
        if type(index) is int and index < 0:
            writes.wrapped(site, holder, index)
        writes.at_index(holder, index)
        if in_place:
            writes.anywhere_in(value)

    def __delitem__(self, index: Any) -> None:
        writes, _, holder, _ = self
        del holder[index]
        writes.anywhere_in(holder)

    def __getattribute__(self, name: str) -> Any:
        _, _, holder, _ = self
        return getattr(holder, name)

    def __setattr__(self, name: str, value: object) -> None:
        writes, _, holder, in_place = self
        setattr(holder, name, value)
        writes.anywhere_in(holder)
        if in_place:
            writes.anywhere_in(value)

    def __delattr__(self, name: str) -> None:
        writes, _, holder, _ = self
        delattr(holder, name)
        writes.anywhere_in(holder)
