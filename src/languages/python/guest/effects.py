"""What a call may change without running a traced line, and so what to compare after it."""

import builtins
import math
from collections import deque
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from .syntax import GIVEN_FILE, READER_FILE

NOTHING = None
ANYTHING = object()
FIRST_ARGUMENT = object()

# The functions of `heapq`, and their like in `bisect`.
LIST_FUNCTIONS = ("heappush", "heappop", "heappushpop", "heapreplace", "heapify", "insort")

MUTATORS = frozenset(
    """append appendleft extend extendleft insert pop popleft popitem remove discard clear sort
    reverse rotate add update setdefault move_to_end subtract difference_update intersection_update
    symmetric_difference_update __setitem__ __delitem__ heappush heappop setitem shuffle""".split()
)
CONTAINERS = (list, set, dict, deque)
CHANGING_BUILT_INS = ("setattr", "delattr", "exec", "eval", "next")

# It only hands its arguments on to the function that it wraps.
CACHE = "_lru_cache_wrapper.<locals>.wrapper"


def effect_of(callee: Any) -> Any:
    """`NOTHING`, `ANYTHING`, `FIRST_ARGUMENT`, or the one container that it may change."""
    cls = type(callee)
    if cls is MethodType:
        callee = callee.__func__
        cls = type(callee)
    if cls is FunctionType:
        code = callee.__code__
        is_seen = code.co_filename == READER_FILE or code.co_qualname == CACHE
        return NOTHING if is_seen else ANYTHING
    if cls is BuiltinFunctionType:
        owner = callee.__self__
        if type(owner) is ModuleType:
            if owner.__name__ in ("_heapq", "_bisect"):
                return FIRST_ARGUMENT
            is_pure = owner is math or (
                owner is builtins and callee.__name__ not in CHANGING_BUILT_INS
            )
            return NOTHING if is_pure else ANYTHING
        if issubclass(type(owner), CONTAINERS):
            return owner if callee.__name__ in MUTATORS else NOTHING
        return NOTHING if type(owner) in (str, int, float, tuple) else ANYTHING
    if cls is not type:
        return ANYTHING
    # What a class makes is new, and is read when it comes into view. A given one may do more.
    start = callee.__init__
    return (
        ANYTHING
        if type(start) is FunctionType and start.__code__.co_filename == GIVEN_FILE
        else NOTHING
    )
