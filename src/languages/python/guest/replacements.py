"""Replaces C built-ins with Python versions, where recursion can pass through them.

Python calls Python without using the browser's stack. C that calls Python does use it, and that
stack ends after a few hundred such calls: well short of the depth limit, and not alike everywhere.
"""

# The loops here must stay loops. The built-ins that Ruff suggests are the ones being replaced.
# ruff: noqa: C416, SIM110

import functools
import sys
from collections.abc import Iterable
from types import BuiltinFunctionType, ModuleType
from typing import Any

# These built-ins consume a generator immediately.
CONSUMERS = frozenset(
    "sum min max sorted list tuple set frozenset dict any all next join extend".split()
)

# Below this depth, the real built-in is used.
SAFE_DEPTH = 40


class Key(tuple[Any, ...]):
    """A cache key is hashed once, as in C, so an unhashable argument gives the same message."""

    def __init__(self, parts: tuple[Any, ...]) -> None:
        self._hash = hash(parts)

    def __hash__(self) -> int:
        return self._hash


def use_python_caches() -> None:
    """`functools` has its own `lru_cache` in Python, which it uses if there is none in C."""
    # A second copy of the module is loaded, which finds no C version.
    del sys.modules["_functools"]._lru_cache_wrapper
    source = ModuleType("functools")
    assert functools.__spec__ and functools.__spec__.loader
    functools.__spec__.loader.exec_module(source)
    make_key = source._make_key
    vars(source)["_make_key"] = lambda *call: (
        Key(key) if type(key := make_key(*call)) is tuple else key
    )
    functools._lru_cache_wrapper = source._lru_cache_wrapper  # type: ignore[misc]


def _any(items: Iterable[Any]) -> bool:
    for item in items:
        if item:
            return True
    return False


def _all(items: Iterable[Any]) -> bool:
    for item in items:
        if not item:
            return False
    return True


def _next(items: Iterable[Any], *default: Any) -> Any:
    for item in items:
        return item
    return next(iter(()), *default)


def replacement_for(consumer: Any) -> Any:
    """Returns an equivalent of the built-in that iterates over its generator in Python."""
    for built_in, replacement in ((any, _any), (all, _all), (next, _next)):
        if consumer is built_in:
            return replacement
    if type(consumer) not in (BuiltinFunctionType, type):
        return consumer
    return lambda items, /, *more, **options: consumer([item for item in items], *more, **options)
