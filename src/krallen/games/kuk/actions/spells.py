"""Casting a spell, the short form of an ability (K11, K41)."""

from collections.abc import Iterable
from typing import Annotated

from krallen.board import distance
from krallen.engine.ability import Ability
from krallen.engine.action import Aim, Choice
from krallen.engine.command import Command
from krallen.engine.events import Phrase
from krallen.engine.known import Known, Seen, need_present
from krallen.engine.refusal import impossible
from krallen.engine.sheet import CreatureId, IdOf, Name, SquareName
from krallen.games.kuk.state import KukKnown
from krallen.rules.abilities.action import AbilityAction
from krallen.rules.abilities.aiming import need_in_range
from krallen.rules.abilities.areas import PlacedArea
from krallen.rules.abilities.use import Use
from krallen.rules.targeting import target_of
from krallen.words import Text


class Cast(Command, frozen=True, kw_only=True, tag="cast"):
    spell: Annotated[Name, IdOf("spells")]
    target: CreatureId | None = None
    square: SquareName | None = None


class CastAction(AbilityAction[Cast, KukKnown]):
    command = Cast
    name = Text("Cast a spell", "Zauber sprechen")
    explains = Text(
        "Roll Magic. A long spell goes on next turn if you do nothing else in between. Each further spell finished "
        "in a turn is 1 harder. Most spells provoke.",
        "Würfle auf Magie. Ein langer Zauber geht im nächsten Zug weiter, wenn du dazwischen nichts anderes tust. "
        "Jeder weitere im Zug beendete Zauber ist um 1 schwerer. Die meisten lösen Gelegenheitsangriffe aus.",
    )
    group = "magic"
    told = Phrase(Text("{who} casts {what}.", "{who} zaubert {what}."), Text("{who} casts a spell.", "{who} zaubert."))
    told_on_target = Phrase(
        Text("{who} casts {what} on {whom}.", "{who} zaubert {what} auf {whom}."),
        Text("{who} casts a spell on {whom}.", "{who} zaubert auf {whom}."),
    )
    in_vain = Phrase(Text("The spell has no effect.", "Der Zauber bleibt ohne Wirkung."))

    def use_of(self, known: KukKnown, command: Cast) -> Use:
        """Returns the spell's use.

        Unlike `use`, it takes a creature or a square alike, as the target or as the middle of an area.
        """
        me = known.me
        spell = me.stats.spells.get(command.spell)
        if spell is None:
            raise impossible("{who} knows no such spell.", "So einen Zauber kennt {who} nicht.", who=me.name)
        use, area = Use.of(spell, me), spell.written.area
        centre = _centre(known, command, spell.written)
        if centre is not me:
            need_present(command, centre)
        need_in_range(known, command, centre, spell.written.range)
        if area is not None and known.board is not None:
            use.area = PlacedArea(area.shape, area.extent, centre.at)
        if centre.id or area is None:
            use.named, use.sought = (centre,), centre if centre.side != me.side else None
        return use

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        for id, spell in known.me.stats.spells.items():
            yield Choice(
                Cast(who=known.me.id, spell=id), spell.name, aim_of_spell(known, spell.written), spell.explains
            )


def aim_of_spell(known: Known, spell: Ability) -> Aim:
    return "square" if spell.area and known.board else "target"


def _centre(known: Known, command: Cast, spell: Ability) -> Seen:
    if command.target is None and command.square is not None:
        square = known.square(command.square)
        if spell.area is not None:
            return known.stand_in(square)
        mine = distance(known.me.at, known.me.size, square, 1) == 0
        return known.me if mine else target_of(known, command, None, command.square)
    if command.target in (None, known.me.id):
        return known.me
    if not spell.is_harmful:
        return known.creature(command, command.target)
    return target_of(known, command, command.target, None)
