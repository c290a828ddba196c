"""Telling names apart in little room, such as by the letters on the tokens of those whose names begin alike."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain


def copy_number(name: str) -> str:
    """Returns the "2" of "Rat 2", or the "B" of a "Rat B" that the players have not met."""
    kind, _, number = name.rpartition(" ")
    return number if kind and re.fullmatch(r"\d+|[A-Z]{1,2}", number) else ""


def shortened(name: str, most: int) -> str:
    """Cuts the middle out of a copy's long name, since only its end tells it from the others."""
    number = copy_number(name)
    return f"{name[: most - len(number) - 2].rstrip()}… {number}" if number and len(name) > most else name


@lru_cache(maxsize=64)
def distinct_initials(names: tuple[str, ...]) -> Mapping[str, str]:
    """Returns initials for names that one letter would not tell apart: it, the first that differs, a copy's number."""
    kinds = {name: name.removesuffix(copy_number(name)).strip() for name in names}
    alike: dict[str, list[str]] = defaultdict(list)
    for kind in sorted(set(kinds.values())):
        alike[kind[:1].upper()].append(kind)
    letters: dict[str, str] = {}
    for first, group in alike.items():
        if len(group) > 1:
            letters |= {kind: first + second for kind, second in _second_letters(group).items()}
    return {name: letters[kind] + copy_number(name) for name, kind in kinds.items() if kind in letters}


def _second_letters(kinds: list[str]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for kind in kinds:
        others = [other.lower() for other in kinds if other != kind]
        rest = [(place, letter) for place, letter in enumerate(kind.lower()) if place and letter.isalpha()]
        telling = (letter for place, letter in rest if all(other[place : place + 1] != letter for other in others))
        free = (letter for letter in chain(telling, (letter for _, letter in rest)) if letter not in chosen.values())
        chosen[kind] = next(free, "")
    return chosen
