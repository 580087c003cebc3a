"""What is kept about the reader's functions, and about each call in progress."""

from typing import Any

from .outline import NO_SITE, Function
from .variables import Scope, Variables


class Traced:
    """One function of the reader's."""

    def __init__(self, index: int, function: Function, scope: Scope, has_cells: bool) -> None:
        self.index = index
        self.function = function
        self.scope = scope
        # Whether an inner function can assign to its variables.
        self.has_cells = has_cells
        self.named = function.name is not None


class Frame:
    # These three are set while it is on the stack. `locals` is Python's live view of its variables.
    parent: Frame
    variables: Variables
    locals: Any

    def __init__(self, traced: Traced) -> None:
        self.traced = traced
        self.site = traced.function.start
        # The line of its latest step, and the site of the `return` that it has reached.
        self.line = 0
        self.exit = NO_SITE
        self.depth = 0
        # The call expressions that it is in the middle of, with the innermost last.
        self.calls: list[OpenCall] = []
        # The variables of the comprehensions that it is in the middle of, by their sites.
        self.loops: dict[int, dict[str, Any]] | None = None


class OpenCall:
    """A call expression that is being evaluated."""

    __slots__ = ("callee", "effect", "site", "traced")

    def __init__(self, site: int, callee: Any, effect: Any) -> None:
        self.site = site
        self.callee = callee
        self.effect = effect
        # Whether it has led to a traced call.
        self.traced = False
