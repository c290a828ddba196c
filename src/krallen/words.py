"""Words in both of the interface's languages.

A phrase is written where it is used, with its German beside it. So a rule is whole in one file, no phrase can lack
its translation, and nothing has to be compiled or loaded at start.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, SupportsFloat

Language = Literal["en", "de"]
LANGUAGES: tuple[Language, ...] = ("en", "de")


class Text(NamedTuple):
    """One phrase in English and in German. `{name}` marks a gap."""

    en: str
    de: str

    def say(self, language: Language, /, **gaps: object) -> str:
        """Returns the phrase in one language, its gaps filled. What fills a gap is never read as a template itself."""
        phrase = self.de if language == "de" else self.en
        if not gaps:
            return phrase
        return phrase.format_map({key: _said(value, language) for key, value in gaps.items()})

    def fill(self, **gaps: object) -> "Text":
        """Returns the phrase with its gaps filled, still in both languages."""
        return Text(self.say("en", **gaps), self.say("de", **gaps))


_PERCENT = Text("{sign}{number}%", "{sign}{number}\N{NO-BREAK SPACE}%")


def verbatim(words: str) -> Text:
    """Returns a user's own words, which read the same in both languages."""
    return Text(words, words)


def listed(names: Sequence[str]) -> Text:
    """Returns users' words in a row: "A, B and C"."""
    if len(names) < 2:
        return verbatim("".join(names))
    return Text("{most} and {last}", "{most} und {last}").fill(most=", ".join(names[:-1]), last=names[-1])


def decimal(number: float, places: int = 1) -> Text:
    english = f"{number:,.{places}f}"
    return Text(english, english.translate(str.maketrans(",.", ".,")))


def percent(chance: SupportsFloat, places: int | None = None) -> Text:
    """Returns a chance that reads 0 or 100 only if it is. Without `places`, it has a decimal only near those ends."""
    number = 100 * float(chance)
    if chance not in (0, 1) and not 0.1 <= number <= 99.9:
        return _PERCENT.fill(sign="<" if number < 50 else ">", number=decimal(0.1 if number < 50 else 99.9))
    if places is None:
        places = 1 if 0 < number < 9.5 or 99 < number < 100 else 0
    return _PERCENT.fill(sign="", number=decimal(number, places))


def _said(value: object, language: Language) -> object:
    return value.say(language) if isinstance(value, Text) else value
