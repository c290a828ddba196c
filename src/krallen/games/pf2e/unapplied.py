"""What cards and previews say of the things that a creature has, and that the GM must apply by hand."""

import re
from collections.abc import Iterable

from krallen.engine.known import Seen
from krallen.games.pf2e.damage import DAMAGE_TYPES
from krallen.games.pf2e.sheet import Pf2eSheet, Unapplied
from krallen.games.pf2e.state import Pf2eKnown
from krallen.rules.abilities.use import Use
from krallen.words import Text

_MOST_IN_PREVIEW = 6
_NOT_APPLIED = Text("Not applied: {what}.", "Nicht eingerechnet: {what}.")
_IN_PART = Text("“{name}” is applied only in part: read its text.", "„{name}“ wirkt nur zum Teil: Lies den Text.")

_IN_GERMAN = {
    "immunity to its precision damage": "Immunität gegen den Präzisionsschaden",
    "no check penalty to Trip, Grapple and Shove": "kein Rüstungsmalus bei Zu Fall bringen, Ergreifen und Fortstoßen",
    "any feat that trains": "ein Talent, das geübt macht:",
    "not in the file": "nicht in der Datei",
    "only after a hit": "nur nach einem Treffer",
    "on a critical hit": "bei kritischem Treffer",
    "uses its reaction": "kostet die Reaktion",
    "weapon traits": "Waffenmerkmale",
    "damage type": "Schadensart",
    "double vs.": "doppelt gegen",
    "immunity": "Immunität",
    "weakness": "Schwäche",
    "resistance": "Resistenz",
    "except": "außer",
    "effects": "(Effekte)",
    "damage": "(Schaden)",
    "persistent": "anhaltend",
    "rounds": "Runden",
    **{id: name.de for id, name in DAMAGE_TYPES.items()},
}
"""The words that the importers put around a file's own. A sheet holds them in English."""
_KNOWN_WORDS = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, _IN_GERMAN))})(?![\w-])")


def in_words(names: str) -> Text:
    return Text(names, _KNOWN_WORDS.sub(lambda match: _IN_GERMAN[match[0]], names))


def card_rows(sheet: Pf2eSheet) -> list[tuple[Text, Text]]:
    """Returns all that is not applied, under one heading for each kind."""
    left = sheet.unapplied
    of_weapons = [name for id, names in left.weapons.items() if id in sheet.weapons for name in names]
    rows = {
        Text("Not applied to attacks", "Fehlt bei Angriffen"): [*left.attack, *of_weapons],
        Text("Not applied to defence", "Fehlt bei der Abwehr"): [*left.defence, *left.saves],
        Text("Applied in part", "Wirkt nur zum Teil"): [
            sheet.abilities[id].name or id for id in left.abilities if id in sheet.abilities
        ],
        Text("Not applied", "Nicht eingerechnet"): [*left.other],
    }
    return [(heading, in_words(", ".join(dict.fromkeys(names)))) for heading, names in rows.items() if names]


def without(left: Unapplied, name: str) -> Unapplied:
    """Returns all but one name, wherever it stands, or all but the ability of that id."""

    def others(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(one for one in names if one != name)

    return Unapplied(
        attack=others(left.attack),
        defence=others(left.defence),
        saves=others(left.saves),
        other=others(left.other),
        weapons={id: rest for id, names in left.weapons.items() if (rest := others(names))},
        abilities={id: names for id, names in left.abilities.items() if id != name},
    )


def strike_warnings(known: Pf2eKnown, weapon: str, target: Seen) -> list[Text]:
    left = known.me.sheet.unapplied
    return _warnings(known, [*left.weapons.get(weapon, ()), *left.attack], [target], saves=False)


def ability_warnings(known: Pf2eKnown, use: Use, targets: Iterable[Seen]) -> list[Text]:
    left, written = known.me.sheet.unapplied, use.written
    missing = left.abilities.get(use.ability.id)
    warnings = [] if missing is None else [_IN_PART.fill(name=use.ability.name)]
    if written.check or written.save or written.is_harmful:
        return warnings + _warnings(known, [*(missing or ()), *left.attack], targets, saves=True)
    return warnings + _warnings(known, [*(missing or ())], (), saves=False)


def _warnings(known: Pf2eKnown, own: list[str], targets: Iterable[Seen], saves: bool) -> list[Text]:
    """Returns at most one line. It names nothing of a creature whose sheet is closed to the viewer."""
    parts = [_some(own)] if own else []
    for whole in (known.inspect(target) for target in targets if target.id):
        if whole and (names := whole.sheet.unapplied.defence + whole.sheet.unapplied.saves * saves):
            parts.append(Text("{who}: {what}", "{who}: {what}").fill(who=whole.name, what=_some(names)))
    what = Text("; ".join(part.en for part in parts), "; ".join(part.de for part in parts))
    return [_NOT_APPLIED.fill(what=what)] if parts else []


def _some(names: Iterable[str]) -> Text:
    distinct = list(dict.fromkeys(names))
    return in_words(", ".join(distinct[:_MOST_IN_PREVIEW]) + " …" * (len(distinct) > _MOST_IN_PREVIEW))
