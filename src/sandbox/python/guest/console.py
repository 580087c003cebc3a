"""What the program has in place of a terminal."""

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

    def __init__(self, writer: Writer, on_flood: Callable[[], None]) -> None:
        self._writer = writer
        self._on_flood = on_flood
        self._unfinished = ""
        self._lines = 0
        self._characters = 0

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        room = LIMITS["outputCharacters"] + LIMITS["outputLines"] + 1
        *lines, self._unfinished = (self._unfinished + text[:room]).split("\n")
        for line in lines:
            self._print(line)
        if self._characters + len(self._unfinished) > LIMITS["outputCharacters"]:
            line, self._unfinished = self._unfinished, ""
            # A flood with no line break in it is still worth seeing.
            if (left := LIMITS["outputCharacters"] - self._characters) > 0:
                self._print(line[:left])
            if line:
                self._print(line)
        return len(text)

    def finish(self) -> None:
        line, self._unfinished = self._unfinished, ""
        if line and self._lines < LIMITS["outputLines"]:
            self._print(line)

    def _print(self, line: str) -> None:
        self._lines += 1
        self._characters += len(line)
        if self._lines <= LIMITS["outputLines"] and self._characters <= LIMITS["outputCharacters"]:
            self._writer.print(line)
        else:
            self._unfinished = ""
            self._on_flood()


class Input(TextIOBase):
    def __init__(self, refuse: Callable[[str], NoReturn]) -> None:
        self._refuse = refuse

    def read(self, *_: object) -> NoReturn:
        """Ends the run, since a loop that asks again after an error would never end."""
        self._refuse(NO_KEYBOARD)

    readline = read
