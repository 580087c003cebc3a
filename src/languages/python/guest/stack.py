"""Keeps the stack of traced calls, which `sys.monitoring` reports, and turns it into steps."""

import sys
from collections.abc import Callable, Container
from opcode import opmap
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NoReturn

from .constants import AT, CALL, CALLING, EXITS, GLOBALS, LIMITS, RESUME, RETURN
from .effects import ANYTHING, NOTHING
from .frames import Frame, Traced
from .heap import Heap
from .instrument import functions_in
from .outline import NO_SITE, Outline
from .syntax import READER_FILE
from .variables import Scope, Variables
from .writer import Writer

RETURNED, THREW, PAUSED = map(EXITS.index, ("returned", "threw", "paused"))
MOST_DEPTH = LIMITS["depth"]
LIMITS_BY_ERROR: dict[type, str] = {MemoryError: "memory", RecursionError: "stack"}

# One that no module of the standard library claims.
TOOL = 4


class Depth:
    # What the program has asked for with `sys.setrecursionlimit`. The top level counts as a call.
    asked = MOST_DEPTH


class Stack:
    def __init__(
        self,
        outline: Outline,
        program: CodeType,
        namespace: dict[str, Any],
        steps: int,
        recorded_steps: int,
        halt: Callable[[str], NoReturn],
    ) -> None:
        self.writer = Writer(steps, recorded_steps, lambda: self.heap.forget_all())
        self.heap: Heap = Heap(self.writer)
        self.ops = self.writer.ops
        self.lines: list[int] = [site["line"] for site in outline.sites]
        self._nowhere = outline.nowhere
        self._guarded = outline.guarded
        # Set while a call that was too deep to begin is unwinding.
        self._turned_away = False
        self.halt = halt
        # Set when code that is not traced may have changed anything.
        self.unsure = False
        self._always_unsure = outline.lends_methods

        def traced(index: int, code: CodeType) -> Traced:
            function = outline.functions[index]
            scope = Scope(function.parameters, code.co_freevars, outline.names, self.writer)
            return Traced(index, function, scope, bool(code.co_cellvars))

        self._codes = list(functions_in(program))
        self._traced = {id(code): traced(index, code) for index, code in self._codes}
        # By the id of Python's own frame.
        self._paused: dict[int, Frame] = {}
        self.running = self.top = Frame(traced(0, program))
        self.top.line = -1
        self.top.locals = namespace
        self.top.variables = Variables(GLOBALS, self.top.traced.scope)

    def listen(self) -> None:
        monitoring, events = sys.monitoring, sys.monitoring.events
        monitoring.use_tool_id(TOOL, "recording")
        callbacks: dict[int, Callable[..., None]] = {
            events.PY_START: self._on_start,
            events.PY_RETURN: self._on_return,
            events.PY_YIELD: self._on_yield,
            events.PY_RESUME: self._on_wake,
            events.PY_THROW: self._on_wake,
            events.PY_UNWIND: self._on_unwind,
            events.RAISE: self._on_raise,
        }
        for event, callback in callbacks.items():
            monitoring.register_callback(TOOL, event, callback)
        # These three can only be had for all code at once.
        monitoring.set_events(TOOL, events.PY_THROW | events.PY_UNWIND | events.RAISE)
        own = events.PY_START | events.PY_RETURN | events.PY_YIELD | events.PY_RESUME
        for _, code in self._codes:
            monitoring.set_local_events(TOOL, code, own)

    def end_program(self) -> None:
        """The program has run from the top, and the job's call is next."""
        self.top.line = 0
        self.top.calls.clear()
        if self.writer.recording:
            self.settle()
            self.ops += (AT, self._nowhere, 0, 0)

    def begin_step(self, early: Container[str] = ()) -> bool:
        """`early` are a loop's variables. They are set already, and belong to the new step."""
        writer = self.writer
        if writer.steps < writer.idle_until:
            writer.steps += 1
            return False
        if writer.steps >= writer.most_steps:
            self.halt("steps")
        if writer.recording:
            self.settle(early)
        return writer.begin_step()

    def settle(self, early: Container[str] = ()) -> None:
        """Records what has changed, at the end of a step or of a statement."""
        frame, heap = self.running, self.heap
        if self.unsure or self._always_unsure:
            heap.compare_all()
        elif heap.restless:
            heap.compare_restless()
        if self.compare(frame, early):
            waiting = frame
            while waiting is not self.top:
                waiting = waiting.parent
                if waiting.traced.has_cells:
                    self.compare(waiting)
        if frame is not self.top and (frame.traced.function.sets_globals or self.unsure):
            self.compare(self.top)
        self.unsure = False
        if heap.effort_left < 0:
            self.writer.stop()

    def compare(self, frame: Frame, early: Container[str] = ()) -> bool:
        variables = frame.locals.copy()
        if frame.loops:
            for own in frame.loops.values():
                variables.update(own)
        return frame.variables.compare(variables, self.heap, self.ops, early)

    def _on_start(self, code: CodeType, offset: int) -> None:
        self._push(Frame(self._traced[id(code)]), sys._getframe(1), 0)

    def _on_wake(self, code: CodeType, offset: int, error: object = None) -> None:
        if traced := self._traced.get(id(code)):
            real = sys._getframe(1)
            frame = self._paused.pop(id(real), None)
            if frame is None or frame.traced is not traced:
                frame = Frame(traced)
            self._push(frame, real, frame.site + 1)

    def _on_return(self, code: CodeType, offset: int, value: object) -> None:
        frame = self.running
        site = frame.exit
        if site == NO_SITE:
            function = frame.traced.function
            site = function.ends.get(self.lines[frame.site]) or function.ends[function.line]
        self._pop(RETURNED, site, value)

    def _on_yield(self, code: CodeType, offset: int, value: object) -> None:
        self._paused[id(sys._getframe(1))] = self.running
        self._pop(PAUSED, self.running.site, value)

    def _on_unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        if id(code) not in self._traced:
            return
        if self._turned_away:
            # It never began, so the error starts afresh in its caller.
            error.__traceback__ = None
        elif type(error) is GeneratorExit:
            # Python's way of closing a generator that is no longer wanted.
            self._pop(RETURNED, self.running.site, None)
        else:
            self._pop(THREW, self.running.site, error)

    def _on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        """The machine's own limits are not the program's to catch."""
        limit = LIMITS_BY_ERROR.get(type(error))
        is_new = error.__traceback__ is None or error.__traceback__.tb_next is None
        if limit and is_new and code.co_code[offset] != opmap["RAISE_VARARGS"]:
            if not self._turned_away:
                self.halt(limit)
            self._turned_away = False
        if self._traced.get(id(code)) is self.running.traced or self.running is self.top:
            self.running.exit = NO_SITE
        # A call that fails is not followed by its hook.
        self.unsure = self.unsure or any(call.effect is not NOTHING for call in self.running.calls)

    def _overflows(self, real: FrameType) -> bool:
        """At Python's own limit. An error that nothing would catch is left to the book's limit."""
        if Depth.asked != MOST_DEPTH:
            return Depth.asked < MOST_DEPTH
        return any(
            line in self._guarded and waiting.f_code.co_filename == READER_FILE
            for waiting, line in walk_stack(real.f_back)
        )

    def _push(self, frame: Frame, real: FrameType, waking: int) -> None:
        parent, traced = self.running, frame.traced
        # A callback of a named function does not count towards the depth limit.
        frame.depth = parent.depth + (traced.named or not parent.traced.named)
        if frame.depth >= Depth.asked and not waking and self._overflows(real):
            self._turned_away = True
            raise RecursionError("maximum recursion depth exceeded")
        if frame.depth > MOST_DEPTH:
            self.halt("depth")
        if self.writer.recording:
            if parent.calls:
                call = parent.calls[-1]
                self.unsure = self.unsure or call.effect is ANYTHING
                if not call.traced:
                    call.traced = True
                    self.ops += (CALLING, call.site, 0, 0)
            elif parent.line == 0 and parent is self.top:
                self.unsure = True
        recorded = self.begin_step()
        frame.parent = parent
        self.running = frame
        if recorded:
            frame.locals = real.f_locals
            frame.variables = Variables(self.heap.new_id(), traced.scope)
            self.ops += (CALL, traced.index, frame.variables.id, waking)
            self.compare(frame)

    def _pop(self, exit: int, site: int, value: object) -> None:
        frame, writer = self.running, self.writer
        # The value comes first, as any new object in it was made by the step before.
        result = self.heap.encode(value) if writer.recording else 0
        if self.begin_step():
            self.ops += (RETURN, site, exit, result)
        parent = self.running = frame.parent
        frame.locals = frame.variables = frame.parent = None  # type: ignore[assignment]
        # The call that starts the run has no line to go back to.
        if parent.line == 0 and parent is self.top:
            return
        if exit == THREW:
            # An `except` begins a step of its own, even on the same line.
            parent.line = -1
        elif writer.begin_step():
            self.ops += (RESUME, 0, 0, 0)
