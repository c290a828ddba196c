"""Why a command cannot be carried out."""

from typing import Literal

from krallen.engine.command import Command
from krallen.words import Text

Code = Literal[
    "not_your_turn",
    "no_actions",
    "hampered",
    "too_far",
    "diagonal",
    "blocked",
    "no_line_of_sight",
    "unknown_target",
    "not_off_balance",
    "prone",
    "terror",
    "compelled",
    "in_fight",
    "used_up",
    "bad_dice",
    "question_open",
    "not_possible",
]


class Refusal(Exception):
    """A command that is not carried out. Its reason holds only what the acting creature knows."""

    def __init__(self, code: Code, phrase: Text, /, **gaps: object) -> None:
        self.code = code
        self.forceable = False
        """Whether `force: true` would get past this refusal."""
        self._phrase = phrase
        self._gaps = gaps

    @property
    def reason(self) -> Text:
        return self._phrase.fill(**self._gaps)

    def __str__(self) -> str:
        return f"{self.code}: {self.reason.en}"


def forbid(command: Command, code: Code, phrase: Text, /, **gaps: object) -> None:
    """Refuses what is against the rules, unless the GM forces it. What makes no sense raises `Refusal` directly."""
    if not command.force:
        refusal = Refusal(code, phrase, **gaps)
        refusal.forceable = True
        raise refusal


def impossible(en: str, de: str, /, **gaps: object) -> Refusal:
    return Refusal("not_possible", Text(en, de), **gaps)


def unknown_target() -> Refusal:
    """Returns one refusal for a creature that does not exist and for an undetected one, so that neither tells."""
    return Refusal("unknown_target", Text("No such creature is known.", "So ein Wesen ist nicht bekannt."))
