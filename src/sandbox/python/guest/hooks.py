"""What the instrumented code calls."""

from typing import Any

from .constants import AT, CALLED, LINE, TEST, WRAPPED
from .effects import ANYTHING, effect_of
from .heap import Heap, Watched
from .stack import OpenCall, Stack
from .stand_ins import SAFE_DEPTH, stand_in_for

SEQUENCES = (list, str, tuple)


class Hooks:
    """Each public method is a hook."""

    def __init__(self, stack: Stack, sites: list[dict[str, Any]]) -> None:
        self._stack = stack
        self._sites = sites
        self._writer = stack.writer
        self._heap = stack.heap
        self._ops = stack.ops
        self._lines = stack.lines
        self._growing: set[int] = set()

    def line(self, site: int) -> None:
        """A statement is about to run. It is a step unless its line is running already."""
        if self._lines[site] == self._stack.running.line:
            self._at(site)
        else:
            self.loop(site)

    def loop(self, site: int) -> None:
        """Always a step, as when a loop goes round."""
        stack = self._stack
        frame = stack.running
        if stack.begin_step():
            self._ops += (LINE, site, 0, 0)
            # An error that was caught may have cut the last statement short.
            frame.calls.clear()
            frame.loops = None
        frame.site = site
        frame.line = self._lines[site]

    def next(self, site: int) -> None:
        """The first time round a `for` is part of the step that began it, which has the site before."""
        stack, frame = self._stack, self._stack.running
        if frame.site == site - 1:
            self._at(site)
            return
        # The loop's variable has its new value already, and that belongs to the new step.
        if stack.begin_step(with_variables=False):
            self._ops += (LINE, site, 0, 0)
            frame.calls.clear()
            frame.loops = None
        frame.site = site
        frame.line = self._lines[site]

    def leaving(self, site: int, is_eventful: bool) -> None:
        if is_eventful:
            self.line(site)
        else:
            self._at(site)
        self._stack.running.exit = site

    def _at(self, site: int) -> None:
        """Moves on within a step."""
        if self._writer.recording:
            self._stack.settle()
            self._ops += (AT, site, 0, 0)
        self._stack.running.site = site

    def turn(self, site: int, variables: dict[str, Any]) -> bool:
        """A comprehension goes round."""
        stack, frame = self._stack, self._stack.running
        if stack.begin_step(with_variables=False):
            self._ops += (LINE, site, 0, 0)
            frame.loops = {**(frame.loops or {}), site: variables}
            stack.compare(frame)
        frame.site = site
        frame.line = self._lines[site]
        return True

    def looped[Result](self, site: int, outer: int, value: Result) -> Result:
        """A comprehension is over, and the statement or comprehension round it carries on."""
        frame = self._stack.running
        if frame.loops:
            frame.loops.pop(site, None)
        if frame.site == site and outer >= 0:
            frame.site = outer
            if self._writer.recording:
                self._ops += (AT, outer, 0, 0)
        return value

    def test(self, site: int, value: object) -> bool:
        holds = True if value else False
        if self._writer.recording:
            self._ops += (TEST, site, holds, holds is not value)
        return holds

    def calling[Callee](self, site: int, callee: Callee) -> Callee:
        if self._writer.recording:
            self._stack.running.calls.append(OpenCall(site, callee, effect_of(callee)))
        return callee

    def consumer(self, callee: Any) -> Any:
        return stand_in_for(callee) if self._stack.running.depth > SAFE_DEPTH else callee

    def called[Result](self, site: int, value: Result) -> Result:
        if not self._writer.recording:
            return value
        calls = self._stack.running.calls
        if not calls:
            self._stack.unsure = True
            return value
        call = calls.pop()
        if call.effect is ANYTHING:
            self._stack.unsure = True
        elif call.effect is not None and (watched := self._heap.watched.get(id(call.effect))):
            self._after_method(watched, call.callee.__name__, self._sites[site].get("arguments"))
        if call.traced:
            self._ops += (CALLED, site, self._heap.encode(value), 0)
        return value

    def _after_method(self, watched: Watched, name: str, arguments: int | None) -> None:
        is_at_end = name in ("append", "extend") or (name == "pop" and arguments == 0)
        if is_at_end and type(watched.object) is list and not self._stack.unsure:
            self._heap.compare_end(watched)
        else:
            self._heap.compare(watched)

    def changed(self, value: object) -> None:
        if watched := self._heap.watched.get(id(value)):
            self._heap.compare(watched)

    def _in_place(self, value: object) -> object:
        """`a[i] += more` has read this, and may write back the same list, grown longer."""
        if id(value) in self._heap.watched:
            self._growing.add(id(value))
        return value

    def _after_write(self, value: object) -> None:
        if id(value) in self._growing:
            self.changed(value)

    def item(self, site: int, holder: Any, index: Any) -> Any:
        value = holder[index]
        if type(index) is int and index < 0:
            self._wrapped(site, holder, index)
        return value

    def _wrapped(self, site: int, holder: Any, index: int) -> None:
        if self._writer.recording and site >= 0 and type(holder) in SEQUENCES:
            self._ops += (WRAPPED, site, index, len(holder))

    def target(self, site: int, holder: Any) -> Any:
        """Stands for an object that is about to be assigned into."""
        return Target((self, self._heap, site, holder)) if self._writer.recording else holder


class Target(tuple[Hooks, Heap, int, Any]):
    """Passes one write on to an object, and records what it changed."""

    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        hooks, _, _, holder = self
        return hooks._in_place(holder[index])

    def __setitem__(self, index: Any, value: object) -> None:
        hooks, heap, site, holder = self
        holder[index] = value
        watched = heap.watched.get(id(holder))
        if type(index) is int and index < 0:
            hooks._wrapped(site, holder, index)
        if watched and type(holder) is list and type(index) is int:
            heap.set_item(watched, index % len(holder))
        elif watched:
            heap.compare(watched)
        hooks._after_write(value)

    def __delitem__(self, index: Any) -> None:
        hooks, _, _, holder = self
        del holder[index]
        hooks.changed(holder)

    def __getattribute__(self, name: str) -> Any:
        hooks, _, _, holder = self
        return hooks._in_place(getattr(holder, name))

    def __setattr__(self, name: str, value: object) -> None:
        hooks, _, _, holder = self
        setattr(holder, name, value)
        hooks.changed(holder)
        hooks._after_write(value)

    def __delattr__(self, name: str) -> None:
        hooks, _, _, holder = self
        delattr(holder, name)
        hooks.changed(holder)
