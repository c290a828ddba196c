"""Words as people type them: telling when two are the same, and guessing what a wrong one meant."""

import re
from collections.abc import Iterable
from unicodedata import category, normalize

from krallen.words import Text, verbatim

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_GAPS = re.compile(r"[\s_/-]+")
_NOT_TEXT = ("Cc", "Cf", "Cs", "Zl", "Zp")
"""Unicode's categories of control and format characters, halves of a surrogate pair, and line breaks."""
_PART_OF_WRITING = re.compile("[\u00ad\u200c-\u200f\u2060\U000e0020-\U000e007f]")
"""The format characters that words and emoji need: the soft hyphen, joiners, direction marks and the tags of flags."""
_LONGEST_QUOTE = 60
_LONGEST_LIST = 12


def fold(word: str) -> str:
    """Returns what is left of a word when letter case, umlauts and the kind of gap do not matter."""
    return _GAPS.sub("_", normalize("NFKC", word).strip().casefold().translate(_UMLAUTS))


def printable(words: str) -> str:
    """The words with their control characters spelt out, so that a terminal shows them and does not obey them."""
    return "".join(letter if _is_text(letter) else ascii(letter)[1:-1] for letter in words)


def one_line(words: str) -> str:
    """Returns the words with one space for each run of spaces, line breaks and control characters."""
    spaced = "".join(letter if _is_text(letter) else " " for letter in words)
    return re.sub(" +", " ", spaced).strip()


def shortened(words: str) -> str:
    return printable(words[:_LONGEST_QUOTE]) + "…" * (len(words) > _LONGEST_QUOTE)


def quoted(words: str) -> Text:
    """Returns a user's words, fit to stand in a message."""
    return Text("“{words}”", "„{words}“").fill(words=shortened(words))


def with_hint(reason: Text, word: str, known: Iterable[str], listing: bool = True) -> Text:
    """The reason, followed by the known word nearest to the wrong one, or else a `listing` of them if they are few."""
    from difflib import get_close_matches

    choices: dict[str, str] = {}
    for choice in known:
        choices.setdefault(fold(choice), choice)
    if near := get_close_matches(fold(word[:200]), choices, n=1):
        hint = Text("Did you mean {word}?", "Meintest du {word}?").fill(word=quoted(choices[near[0]]))
    elif listing and 0 < len(choices) <= _LONGEST_LIST:
        words = verbatim(", ".join(map(shortened, choices.values())))
        hint = Text("Choose from: {words}.", "Zur Wahl stehen: {words}.").fill(words=words)
    else:
        return reason
    return Text(f"{reason.en} {hint.en}", f"{reason.de} {hint.de}")


def _is_text(letter: str) -> bool:
    """Returns whether a letter is safe to show.

    Wider than `isprintable`, which refuses no-break spaces, joiners, and emoji that are newer than Python.
    """
    return letter.isprintable() or category(letter) not in _NOT_TEXT or _PART_OF_WRITING.match(letter) is not None
