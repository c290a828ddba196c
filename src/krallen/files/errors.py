"""The one error that reading anything from outside can raise."""

from krallen.engine.sheet import KeyPath
from krallen.engine.spelling import printable, shortened
from krallen.words import Language, Text


class FileError(ValueError):
    """Why a file or a request cannot be used and, as far as is known, the file, the line (from 1) and the keys."""

    def __init__(self, reason: Text, file: str | None = None, line: int | None = None, path: KeyPath = ()) -> None:
        super().__init__(reason, file, line, path)
        self.reason = reason
        self.file = file
        self.line = line
        self.path = path

    @property
    def key(self) -> str:
        """The keys as in `script[2].target`, where a list's entries are counted from 1."""
        parts = (f"[{part + 1}]" if isinstance(part, int) else f".{shortened(part)}" for part in self.path)
        return "".join(parts).removeprefix(".")

    def say(self, language: Language) -> str:
        line = self.line and Text("line {line}", "Zeile {line}").say(language, line=self.line)
        place = ", ".join(part for part in (printable(self.file or ""), line, self.key) if part)
        return f"{place}: {self.reason.say(language)}" if place else self.reason.say(language)

    def __str__(self) -> str:
        return self.say("en")
