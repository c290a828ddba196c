"""An item's description, read as plain text and as inline tags such as `@Check[reflex|dc:20|basic]`."""

import html
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from krallen.dice import BadDice
from krallen.engine.spelling import one_line
from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.importers.defences import our_word
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood, calculate
from krallen.games.pf2e.importers.weapons import Damage, sum_of

_MAX_HTML = 20_000
_MAX_TEXT = 4000

_INSIDE = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]{0,80}\]){0,200}\]){0,400}"
_TAG = re.compile(rf"(?:@(\w{{1,20}})\[({_INSIDE})\]|\[\[/(\w{{1,10}}) ({_INSIDE})\]\])(?:\{{([^{{}}]{{0,200}})\}})?")
_BREAK = re.compile(r"</(?:p|li|h[1-6]|tr|div)>|<(?:br|hr)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"</?[A-Za-z!][^<>]*>")
_GLYPH = re.compile(r"<span class=\"(?:action-glyph|pf2-icon)\">([123ADTFR])</span>", re.IGNORECASE)
_GLYPHS = {"1": "◆", "A": "◆", "2": "◆◆", "D": "◆◆", "3": "◆◆◆", "T": "◆◆◆", "F": "◇", "R": "⤾"}
"""The letters that Foundry's own font draws as the cost of an action."""
_TYPED = re.compile(r"([^\[\]]+)\[([\w, -]+)\]")
_COUNT = re.compile(r"((?:[a-z]+)?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))(?=d[0-9])|@[\w.]+")
_NOT_AT_ONCE = ("persistent", "bleed", "splash", "precision")


class Tag(NamedTuple):
    """One inline tag. A roll in double brackets has the kind `Roll`."""

    kind: str
    body: str
    label: str

    @property
    def options(self) -> dict[str, str]:
        """`reflex|dc:20|basic` as type, dc and basic."""
        first, *others = self.body.split("|")
        pairs = (one.partition(":") for one in (first if ":" in first else f"type:{first}", *others))
        return {key.strip(): value.strip() or "true" for key, _, value in pairs}

    @property
    def is_condition(self) -> bool:
        return self.kind in ("UUID", "Compendium") and "conditionitems" in self.body

    @property
    def is_damage(self) -> bool:
        return self.kind == "Damage" or (self.kind == "Roll" and "[" in self.body)


class Description:
    """`numbers` are what its formulas may refer to, such as `item.rank`."""

    def __init__(self, written: LooseJson, numbers: dict[str, int]) -> None:
        raw = written["value"].raw or written.raw
        marked_up = raw[:_MAX_HTML].replace("\n", " ") if isinstance(raw, str) else ""
        marked_up = _GLYPH.sub(lambda match: _GLYPHS[match[1].upper()], marked_up)
        self._lines = html.unescape(_MARKUP.sub("", _BREAK.sub("\n", marked_up))).split("\n")
        self._numbers = numbers
        heightened = (at for at, line in enumerate(self._lines) if line.strip().startswith("Heightened"))
        self._main = self._lines[: next(heightened, None)]
        self.tags = [_tag(match) for line in self._main for match in _TAG.finditer(line)]
        """Those that come before what heightening changes."""

    @property
    def text(self) -> str:
        text = "\n".join(filter(None, map(self._plain, self._lines)))
        return text if len(text) <= _MAX_TEXT else f"{text[:_MAX_TEXT]}…"

    @property
    def paragraphs(self) -> list[str]:
        """Those that come before what heightening changes, as plain text."""
        return list(filter(None, map(self._plain, self._main)))

    def damage(self, tag: Tag) -> list[Damage]:
        """Returns the parts of a damage tag. The type of one that is not dealt at once reads `persistent fire`."""
        parts = _TYPED.findall(re.split(r"[|#]", tag.body)[0])
        return [
            Damage(self.formula(written.strip(", {}")), " ".join(map(our_word, types.split(","))).strip())
            for written, types in parts
        ]

    def formula(self, written: str) -> str:
        """Returns `(@item.rank)d6` or `(2d6 + 4)` as plain dice, or as it is written if it is not understood."""
        with suppress(NotUnderstood, BadDice):
            plain = _COUNT.sub(lambda match: str(int(calculate(match[0], self._number))), written[:200])
            if not re.search(r"-\s*\(", plain):
                return sum_of([plain.replace("(", "").replace(")", "")])
        return written

    def _number(self, reference: str) -> float:
        if reference not in self._numbers:
            raise NotUnderstood
        return self._numbers[reference]

    def _plain(self, line: str) -> str:
        return one_line(_TAG.sub(lambda match: self._words(_tag(match)), line))

    def _words(self, tag: Tag) -> str:
        if tag.is_damage and not tag.label:
            return " plus ".join(" ".join(part) for part in self.damage(tag)) or self.formula(tag.body.split("|")[0])
        return tag.label or _WORDS.get(tag.kind, lambda _: "")(tag)


def is_at_once(damage: Damage) -> bool:
    return " " not in damage.type and damage.type not in _NOT_AT_ONCE


def _tag(match: re.Match[str]) -> Tag:
    kind = match[1] or ("Action" if match[3] == "act" else "Roll")
    return Tag(kind, match[2] or match[4] or "", match[5] or "")


def _check_in_words(tag: Tag) -> str:
    options = tag.options
    dc = f"DC {options['dc']} " if options.get("dc", "").isdigit() else ""
    return dc + "basic " * (options.get("basic") == "true") + options.get("type", "").capitalize()


_WORDS: dict[str, Callable[[Tag], str]] = {
    "Check": _check_in_words,
    "Template": lambda tag: f"{tag.options.get('distance', '?')}-foot {tag.options.get('type', '')}",
    "UUID": lambda tag: tag.body.rpartition(".")[2],
    "Compendium": lambda tag: tag.body.rpartition(".")[2],
    "Roll": lambda tag: tag.body.partition("#")[0].strip(),
    "Action": lambda tag: tag.body.partition(" ")[0].replace("-", " ").title(),
}
