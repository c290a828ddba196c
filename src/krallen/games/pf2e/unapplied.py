"""What cards and previews say of the things that a creature has, and that the GM must apply by hand."""

from collections.abc import Iterable

from krallen.engine.known import Seen
from krallen.games.pf2e.sheet import Pf2eSheet, Unapplied
from krallen.games.pf2e.state import Pf2eKnown
from krallen.rules.abilities.use import Use
from krallen.words import Text

_MOST_IN_PREVIEW = 6
_NOT_APPLIED = Text("Not applied: {what}.", "Nicht eingerechnet: {what}.")
_IN_PART = Text("“{name}” is applied only in part: read its text.", "„{name}“ wirkt nur zum Teil: Lies den Text.")


def card_rows(sheet: Pf2eSheet) -> list[tuple[Text, str]]:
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
    return [(heading, ", ".join(dict.fromkeys(names))) for heading, names in rows.items() if names]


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
            parts.append(f"{whole.name}: {_some(names)}")
    return [_NOT_APPLIED.fill(what="; ".join(parts))] if parts else []


def _some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:_MOST_IN_PREVIEW]) + " …" * (len(distinct) > _MOST_IN_PREVIEW)
