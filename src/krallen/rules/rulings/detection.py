"""The GM rules who perceives whom, and who has cover."""

from typing import Any, Literal

from krallen.engine import perception
from krallen.engine.action import ruling
from krallen.engine.command import GmCommand
from krallen.engine.creature import Creature
from krallen.engine.events import Ruled
from krallen.engine.fight import Fight
from krallen.engine.refusal import impossible
from krallen.engine.sheet import CreatureId, DetectionName, Grade
from krallen.rules.rulings.creatures import named
from krallen.stealth import Overrule, states
from krallen.stealth.senses import EVERYONE
from krallen.words import Text

_DETECTION_SET = Text("The GM rules who perceives {who}.", "Die Spielleitung legt fest, wer {who} wahrnimmt.")
_COVER_SET = Text("The GM rules on the cover of {who}.", "Die Spielleitung legt die Deckung von {who} fest.")


class SetDetection(GmCommand, frozen=True, kw_only=True, tag="set_detection"):
    """Rules on one pair, or on `all` observers. What is left out stays, but a new `state` is pinned only if asked."""

    target: CreatureId
    by: CreatureId = "all"
    state: DetectionName | None = None
    pinned: bool | None = None
    cover: Grade | Literal["map"] | None = None
    concealed: bool | Literal["map"] | None = None


@ruling(SetDetection)
def set_detection(fight: Fight, command: SetDetection) -> None:
    subject = named(fight, command.target)
    observers = fight.enemies_of(subject) if command.by == EVERYONE else [named(fight, command.by)]
    if any(observer.side == subject.side for observer in observers):
        raise impossible("Allies always know of each other.", "Verbündete wissen immer voneinander.")
    fight.tell(Ruled(subject.id, _DETECTION_SET))
    given = {"cover": command.cover, "concealed": command.concealed}
    overrules = {key: None if value == "map" else value for key, value in given.items() if value is not None}
    if overrules:
        _overrule(subject, command.by, overrules)
    for observer in observers:
        secret = subject.secrets.get(observer.id)
        if command.state is not None:
            secret = states.from_name(command.state, bool(command.pinned))
        elif command.pinned is not None:
            secret = states.with_pin(secret, perception.detection(fight, subject, observer), command.pinned)
        perception.set_secret(fight, subject, observer, secret)


class SetCover(GmCommand, frozen=True, kw_only=True, tag="set_cover"):
    """Overrules the map for one pair, or for `all` observers. With neither value, the map counts again."""

    target: CreatureId
    by: CreatureId = "all"
    cover: Grade | None = None
    concealed: bool | None = None


@ruling(SetCover)
def set_cover(fight: Fight, command: SetCover) -> None:
    subject = named(fight, command.target)
    by = EVERYONE if command.by == EVERYONE else named(fight, command.by).id
    _overrule(subject, by, {"cover": command.cover, "concealed": command.concealed})
    fight.tell(Ruled(subject.id, _COVER_SET))
    perception.update_secrets(fight, subject)


def _overrule(subject: Creature, by: str, changes: dict[str, Any]) -> None:
    """Changes fields of the overrule for one observer or for all. One observer's is kept only if it is an exception."""
    ruled = {EVERYONE: Overrule()} | subject.overruled
    for id in list(ruled) if by == EVERYONE else [by]:
        ruled[id] = ruled.get(id, ruled[EVERYONE])._replace(**changes)
    subject.overruled = {
        id: it for id, it in ruled.items() if it != (Overrule() if id == EVERYONE else ruled[EVERYONE])
    }
