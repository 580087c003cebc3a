"""Runs a program with no recorder, and describes how it ends. python-students.test.ts calls it."""

import io
import json
import sys
from collections import deque
from collections.abc import Iterable
from enum import Enum
from traceback import format_exception_only, walk_tb
from types import BuiltinFunctionType, ModuleType
from typing import Any


def describe(value: Any, seen: list[int]) -> object:
    if isinstance(value, (str, Enum)):
        return str(value)
    if isinstance(value, (int, float, type(None))) or hasattr(value, "as_integer_ratio"):
        return repr(value)
    if isinstance(value, BuiltinFunctionType):
        return f"<function {value.__name__}>"
    if isinstance(value, (set, frozenset)):
        members = (describe(member, []) for member in value)
        return {"set": sorted(json.dumps(member, separators=(",", ":")) for member in members)}
    if id(value) in seen:
        return {"again": seen.index(id(value))}
    entries: Iterable[tuple[object, object]]
    if isinstance(value, dict):
        entries = value.items()
    elif hasattr(value, "_fields"):
        entries = zip(value._fields, value, strict=True)
    elif isinstance(value, (list, tuple, deque)):
        seen.append(id(value))
        return [describe(item, seen) for item in value]
    elif type(value).__module__ == "__main__":
        names = getattr(value, "__slots__", None) or vars(value)
        entries = [(name, getattr(value, name)) for name in names]
    else:
        return f"<{type(value).__name__} object>"
    seen.append(id(value))
    return [[describe(key, seen), describe(item, seen)] for key, item in entries]


def is_data(name: str, value: object) -> bool:
    is_code = callable(value) or isinstance(value, ModuleType)
    return not (is_code or name.startswith("__") or name == "annotations")


def run(code: str) -> str:
    module = sys.modules["__main__"] = ModuleType("__main__")
    output = sys.stdout = sys.stderr = io.StringIO()
    error = {}
    try:
        exec(compile(code, "main.py", "exec"), vars(module))
    except Exception as thrown:
        frames = walk_tb(thrown.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "main.py"]
        error = {"message": format_exception_only(thrown)[0].strip(), "line": lines[-1]}
    sys.setrecursionlimit(1000)
    data = {name: describe(held, []) for name, held in vars(module).items() if is_data(name, held)}
    return json.dumps({**error, "output": output.getvalue().removesuffix("\n"), "data": data})
