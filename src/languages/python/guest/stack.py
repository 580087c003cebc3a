"""Keeps the stack of traced calls, which `sys.monitoring` reports, and turns it into steps."""

import sys
from collections.abc import Callable, Container
from opcode import opmap
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NoReturn

from .attributes import Attributes
from .caches import listen_for_hits
from .constants import (
    AT,
    CALL,
    CALLING,
    CONTINUES,
    EXITS,
    GLOBALS,
    LIMITS,
    REMEMBERED,
    RESUME,
    RETURN,
)
from .effects import ANYTHING, NOTHING
from .frames import Frame, TracedFunction
from .heap import Heap
from .instrument import functions_in
from .outline import NO_SITE, Outline
from .syntax import READER_FILE
from .variables import Scope, Variables
from .writer import Writer

RETURNED, THREW, PAUSED = map(EXITS.index, ("returned", "threw", "paused"))
MAX_DEPTH = LIMITS["depth"]
LIMITS_BY_ERROR: dict[type, str] = {MemoryError: "memory", RecursionError: "stack"}

# No module of the standard library uses this `sys.monitoring` tool id.
TOOL = 4


class RecursionLimit:
    # The program sets this with `sys.setrecursionlimit`. The top level counts as a call.
    requested = MAX_DEPTH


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
        self.attributes = Attributes(outline.names, self.heap, self.writer)
        self.ops = self.writer.ops
        self.lines: list[int] = [site["line"] for site in outline.sites]
        self._end_site = outline.end_site
        self._overflow_handled_lines = outline.overflow_handled_lines
        # This is set while a call that was too deep to begin is unwinding.
        self._call_rejected = False
        self.halt = halt
        # This is set when untraced code may have changed any object.
        self.needs_full_compare = False
        self._always_full_compare = outline.passes_mutator_methods

        def traced(index: int, code: CodeType) -> TracedFunction:
            function = outline.functions[index]
            scope = Scope(function.parameters, code.co_freevars, outline.names, self.writer)
            return TracedFunction(index, function, scope, bool(code.co_cellvars))

        self._codes = list(functions_in(program))
        self._traced = {id(code): traced(index, code) for index, code in self._codes}
        # The keys are the ids of Python's own frames.
        self._paused: dict[int, Frame] = {}
        self.running = self.top = Frame(traced(0, program))
        self.top.line = -1
        self.top.locals = namespace
        self.top.variables = Variables(GLOBALS, self.top.traced.scope)

    def listen(self) -> None:
        monitoring = sys.monitoring
        events = sys.monitoring.events
        monitoring.use_tool_id(TOOL, "recording")
        callbacks: dict[int, Callable[..., None]] = {
            events.PY_START: self._on_start,
            events.PY_RETURN: self._on_return,
            events.PY_YIELD: self._on_yield,
            events.PY_RESUME: self._on_resume,
            events.PY_THROW: self._on_resume,
            events.PY_UNWIND: self._on_unwind,
            events.RAISE: self._on_raise,
        }
        for event, callback in callbacks.items():
            monitoring.register_callback(TOOL, event, callback)
        # These three events can be enabled only for all code at once.
        monitoring.set_events(TOOL, events.PY_THROW | events.PY_UNWIND | events.RAISE)
        own = events.PY_START | events.PY_RETURN | events.PY_YIELD | events.PY_RESUME
        for _, code in self._codes:
            monitoring.set_local_events(TOOL, code, own)
        listen_for_hits(self._on_cache_hit)

    def end_program(self) -> None:
        """The program has run from the top, and the job's call is next."""
        self.top.line = 0
        self.top.calls.clear()
        if self.writer.recording:
            self.record_changes()
            self.ops += (AT, self._end_site, 0, 0)

    def begin_step(self, loop_variables: Container[str] = ()) -> bool:
        """Counts a step. `loop_variables` are assigned already, but belong to the new step."""
        writer = self.writer
        if writer.steps < writer.count_only_until:
            writer.steps += 1
            return False
        if writer.steps >= writer.max_steps:
            self.halt("steps")
        if writer.recording:
            self.record_changes(loop_variables)
        return writer.begin_step()

    def record_changes(self, loop_variables: Container[str] = ()) -> None:
        """Records what has changed, at the end of a step or of a statement."""
        frame = self.running
        heap = self.heap
        if self.needs_full_compare or self._always_full_compare:
            heap.compare_all()
            self.attributes.compare_all()
        elif heap.auto_growing:
            heap.compare_auto_growing()
        if self.compare(frame, loop_variables):
            waiting = frame
            while waiting is not self.top:
                waiting = waiting.parent
                if waiting.traced.has_cells:
                    self.compare(waiting)
        if frame is not self.top and (
            frame.traced.function.sets_globals or self.needs_full_compare
        ):
            self.compare(self.top)
        self.needs_full_compare = False
        if heap.comparisons_left < 0:
            self.writer.stop()

    def compare(self, frame: Frame, loop_variables: Container[str] = ()) -> bool:
        variables = frame.locals.copy()
        if frame.loops:
            frame.variables.add_loops(variables, frame.loops.values())
        return frame.variables.compare(variables, self.heap, self.ops, loop_variables)

    def _on_start(self, code: CodeType, offset: int) -> None:
        self._push(Frame(self._traced[id(code)]), sys._getframe(1), 0)

    def _on_resume(self, code: CodeType, offset: int, error: object = None) -> None:
        if traced := self._traced.get(id(code)):
            python_frame = sys._getframe(1)
            frame = self._paused.pop(id(python_frame), None)
            if frame is None or frame.traced is not traced:
                frame = Frame(traced)
            self._push(frame, python_frame, frame.site + 1)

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

    def _on_cache_hit(self, code: CodeType, arguments: dict[str, Any], value: object) -> bool:
        traced = self._traced.get(id(code))
        if traced and self.writer.recording:
            calls = self.running.calls
            if calls and not calls[-1].traced:
                calls[-1].traced = True
                self.ops += (CALLING, calls[-1].site, 0, 0)
            result = self.heap.encode(value)
            variables = Variables(self.heap.new_id(), traced.scope)
            self.ops += (REMEMBERED, traced.index, variables.id, result)
            variables.compare(arguments, self.heap, self.ops, ())
            # Hits take no step, so `map` could make any number of them in one.
            self.writer.limit_step()
        return self.writer.recording

    def _on_unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        if id(code) not in self._traced:
            return
        if self._call_rejected:
            # The call never began, so the traceback starts in its caller.
            error.__traceback__ = None
        elif type(error) is GeneratorExit:
            # This is how Python closes a generator that is no longer needed.
            self._pop(RETURNED, self.running.site, None)
        else:
            self._pop(THREW, self.running.site, error)

    def _on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        """
        Ends the run if the error is the engine's stack or memory limit, which no program may catch.
        """
        limit = LIMITS_BY_ERROR.get(type(error))
        is_new = error.__traceback__ is None or error.__traceback__.tb_next is None
        if limit and is_new and code.co_code[offset] != opmap["RAISE_VARARGS"]:
            if not self._call_rejected:
                self.halt(limit)
            self._call_rejected = False
        if self._traced.get(id(code)) is self.running.traced or self.running is self.top:
            self.running.exit = NO_SITE
        # A call that fails is not followed by its hook.
        self.needs_full_compare = self.needs_full_compare or any(
            call.effect is not NOTHING for call in self.running.calls
        )

    def _overflows(self, python_frame: FrameType) -> bool:
        """
        Says whether to raise RecursionError. An uncaught one is left to the book's depth limit.
        """
        if RecursionLimit.requested != MAX_DEPTH:
            return RecursionLimit.requested < MAX_DEPTH
        return any(
            line in self._overflow_handled_lines and waiting.f_code.co_filename == READER_FILE
            for waiting, line in walk_stack(python_frame.f_back)
        )

    def _push(self, frame: Frame, python_frame: FrameType, resume_site: int) -> None:
        parent = self.running
        traced = frame.traced
        # A callback of a named function does not count towards the depth limit.
        frame.depth = parent.depth + (traced.named or not parent.traced.named)
        if (
            frame.depth >= RecursionLimit.requested
            and not resume_site
            and self._overflows(python_frame)
        ):
            self._call_rejected = True
            raise RecursionError("maximum recursion depth exceeded")
        if frame.depth > MAX_DEPTH:
            self.halt("depth")
        if self.writer.recording:
            if parent.calls:
                call = parent.calls[-1]
                self.needs_full_compare = self.needs_full_compare or call.effect is ANYTHING
                if not call.traced:
                    call.traced = True
                    self.ops += (CALLING, call.site, 0, 0)
            elif parent.line == 0 and parent is self.top:
                self.needs_full_compare = True
        recorded = self.begin_step()
        frame.parent = parent
        self.running = frame
        if recorded:
            frame.locals = python_frame.f_locals
            frame.variables = Variables(self.heap.new_id(), traced.scope)
            self.ops += (CALL, traced.index, frame.variables.id, resume_site)
            if frame.first_id:
                self.ops += (CONTINUES, frame.first_id, 0, 0)
            else:
                frame.first_id = frame.variables.id
            self.compare(frame)

    def _pop(self, exit: int, site: int, value: object) -> None:
        frame = self.running
        writer = self.writer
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
