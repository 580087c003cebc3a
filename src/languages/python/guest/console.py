"""Replaces the program's standard output and standard input."""

from collections.abc import Callable
from io import TextIOBase
from typing import NoReturn

from .constants import LIMITS
from .writer import Writer

NO_KEYBOARD = (
    "input() has no keyboard to read here. Put the value in the code, or pass it in the call"
)


class Output(TextIOBase):
    encoding = "utf-8"

    def __init__(self, writer: Writer, on_limit: Callable[[], None]) -> None:
        self._writer = writer
        self._on_limit = on_limit
        self._lines = 0
        self._characters = 0

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        *lines, rest = text.split("\n", LIMITS["outputLines"] + 1)
        for line in lines:
            self._add(line, ends_line=True)
        if rest:
            self._add(rest, ends_line=False)
        return len(text)

    def _add(self, text: str, ends_line: bool) -> None:
        room = LIMITS["outputCharacters"] - self._characters
        if self._lines >= LIMITS["outputLines"] or room < 0:
            self._on_limit()
            return
        self._characters += len(text)
        self._writer.unfinished_line += text[:room]
        if len(text) > room:
            self._on_limit()
        elif ends_line:
            self._lines += 1
            self._writer.print(ends_line=True)


class Input(TextIOBase):
    def __init__(self, refuse: Callable[[str], NoReturn]) -> None:
        self._refuse = refuse

    def read(self, *_: object) -> NoReturn:
        """Ends the run, since a loop that asks again after an error would never end."""
        self._refuse(NO_KEYBOARD)

    readline = read
