"""Turns a job's inputs into Python's values, and carries answers out in the form of packing.ts."""

from collections.abc import Iterable
from inspect import signature
from math import isfinite
from typing import Any

from .shapes import PROGRAMS, atom_text, shape_of

MOST_PARTS = 20_000
MOST_LEVELS = 100
MOST_BITS = 1000


def classes_by_fields(namespaces: Iterable[dict[str, Any]]) -> dict[frozenset[str], type]:
    """The given classes. One of the reader's, with the same name and fields, takes its place."""
    classes: dict[frozenset[str], type] = {}
    for place, namespace in enumerate(namespaces):
        for name, cls in namespace.items():
            if not isinstance(cls, type) or cls.__module__ not in PROGRAMS:
                continue
            try:
                fields = frozenset(getattr(cls, "_fields", None) or signature(cls).parameters)
            except TypeError, ValueError:
                continue
            if fields and (place == 0 or (fields in classes and classes[fields].__name__ == name)):
                classes[fields] = cls
    return classes


def build(value: Any, classes: dict[frozenset[str], type]) -> Any:
    if type(value) is list:
        return [build(item, classes) for item in value]
    if type(value) is not dict:
        return value
    fields = {name: build(item, classes) for name, item in value.items()}
    cls = classes.get(frozenset(fields))
    return cls(**fields) if cls else fields


def pack(whole: object) -> Any:
    """What is too large, or holds itself, is cut short with "…"."""
    room = MOST_PARTS
    within: set[int] = set()

    def pack_part(value: Any) -> Any:
        nonlocal room
        room -= 1
        cls = type(value)
        if cls is int and value.bit_length() <= MOST_BITS:
            return value
        if value is None or cls is str or cls is bool or (cls is float and isfinite(value)):
            return value
        if cls is float:
            return ["number", repr(value).replace("inf", "Infinity")]
        shape = shape_of(value)
        if not shape:
            return ["other", atom_text(value)[1:]]
        if room < 0 or len(within) > MOST_LEVELS or id(value) in within:
            return ["other", "…"]
        within.add(id(value))
        keys, values, _ = shape.read(value, room + 1)
        if shape.kind in ("list", "set"):
            parts = [pack_part(item) for item in values]
        else:
            entries = zip(keys, values, strict=False)
            parts = [[pack_part(key), pack_part(item)] for key, item in entries]
        within.remove(id(value))
        return [shape.kind, parts]

    return pack_part(whole)


def pack_answer(value: object, inputs: dict[str, Any]) -> Any:
    fields = [[name, pack(item)] for name, item in inputs.items()]
    return ["record", [["value", pack(value)], ["inputs", ["record", fields]]]]
