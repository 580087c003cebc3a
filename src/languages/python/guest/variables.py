"""One call's variables. Each is compared with what was last recorded, at each step of that call."""

from collections.abc import Container
from typing import Any

from .constants import ATOM, ATOMS, REMOVE, SET
from .heap import Heap
from .outline import Names
from .writer import Writer

UNSET = object()
PLAIN = (str, bool, float, int, type(None))


class Scope:
    """What all the calls of one function have in common."""

    def __init__(
        self, parameters: list[str], captured: tuple[str, ...], names: Names, writer: Writer
    ) -> None:
        self.captured = captured
        self._parameters = parameters
        self._names = names
        self._writer = writer
        self.keys: dict[str, int] = {}

    def key_of(self, name: str, value: object) -> int | None:
        """None for what is no variable to a reader, such as a module or a `def`."""
        if name not in self._parameters and (
            name not in self._names.assigned or (name in self._names.declared and callable(value))
        ):
            return None
        kind = "captured" if name in self.captured else "name"
        key = self.keys[name] = self._writer.atom(ATOMS[kind] + name)
        return key


class Variables:
    __slots__ = ("_codes", "_scope", "_values", "id")

    def __init__(self, id: int, scope: Scope) -> None:
        self.id = id
        self._scope = scope
        self._values: dict[str, Any] = {}
        # What was recorded, for those that are shown.
        self._codes: dict[str, int] = {}

    def compare(
        self, now: dict[str, Any], heap: Heap, ops: list[int], early: Container[str]
    ) -> bool:
        """Records the differences, and says whether any was in an enclosing function's variable."""
        values, codes, scope = self._values, self._codes, self._scope
        shared = False
        for name, value in now.items():
            if values.get(name, UNSET) is value or name in early:
                continue
            values[name] = value
            key = scope.keys.get(name) or scope.key_of(name, value)
            if key is None:
                continue
            code = heap.encode(value)
            # To hold a generator, or an object with a `__del__`, would put off its end.
            if code & 3 == ATOM and type(value) not in PLAIN:
                values[name] = UNSET
            if codes.get(name) != code:
                shared = shared or (name in codes and name in scope.captured)
                codes[name] = code
                ops += (SET, self.id, key, code)
        if len(values) != len(now):
            for name in [name for name in values if name not in now]:
                del values[name]
                if codes.pop(name, None) is not None:
                    ops += (REMOVE, self.id, scope.keys[name], 0)
        return shared
