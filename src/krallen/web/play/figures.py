"""A view's creatures and objects, as the map and the turn order draw them."""

from collections.abc import Mapping
from functools import cached_property
from typing import TypeVar

from msgspec import UNSET, UnsetType

from krallen.engine.scene import NEUTRAL
from krallen.engine.terms import FIGHTING
from krallen.files.pictures import is_hash
from krallen.rules.actions.avoid_notice import AVOIDING_MARK, AVOIDING_NOTICE, IS_AVOIDING, AvoidNoticeAction
from krallen.rules.actions.lantern import CARRIES_LIGHT, LIGHT_MARK, LIT
from krallen.views import CreatureView, View
from krallen.views.perspective import Perspective
from krallen.web.components import Fighter, Mark, Marker, Token
from krallen.web.play.game_screens import screens_of
from krallen.web.play.initials import copy_number, distinct_initials
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

T = TypeVar("T")

LEFT_OUT = Text("not in the fight", "nicht im Kampf")
UNDER_WAY = Text("Under way", "Begonnen")

_BYSTANDERS, _UNKNOWN_SIDE = 5, 1
_PROGRESS = Text("Under way: {done} of {all} actions", "Begonnen: {done} von {all} Aktionen")
_UNPLACED = Text("whereabouts unknown", "Aufenthalt unbekannt")
_LIGHT_EXPLAINED = Text("It shows what is near, and its bearer too.", "Es zeigt, was nah ist, aber auch, wer es trägt.")
_GONE = ("fled", "fallen")


def known_or(value: T | UnsetType, otherwise: T) -> T:
    return otherwise if value is UNSET else value


class Figures:
    """All of it comes from one perspective, by default the session's own."""

    def __init__(
        self, page: Page, session: PageSession, perspective: Perspective | None = None, selected: str | None = None
    ) -> None:
        self._page, self._token, self._selected = page, session.token, selected
        self._seen = perspective or session.game.perspective
        self._screens = screens_of(self._seen.rules)
        self.view = self._seen.view
        turn = self.view.turn
        # Players are shown no foe's turn, or the one turn without a mark would be a lurker's.
        self._turn = turn if turn and (session.viewer.kind == "gm" or self.view.creatures[turn].hero) else None
        self._looks = _looks_of_sides(self.view)

    def tokens(self, paths: Mapping[str, tuple[str, ...]], draggable: bool = False) -> list[Token]:
        """Returns the tokens. `paths` are the ways by which creatures have just come."""
        return [
            Token(
                id,
                one.name,
                one.at,
                self.look(one),
                known_or(one.size, 1),
                one.facing if one.facing is not UNSET and one.size != 1 else None,  # type: ignore[arg-type]
                *self._face(one),
                hp=known_or(one.hp, None),
                max_hp=known_or(one.max_hp, None),
                wounds=self._screens.wound_boxes(one)[0],
                marks=self._token_marks(id, one),
                turn=id == self._turn,
                selected=id == self._selected,
                out=one.status != FIGHTING,
                ghostly=self._unseen(id, one),
                draggable=draggable,
                via=paths.get(id, ()),
            )
            for id, one in self.view.creatures.items()
            if one.at and one.status not in _GONE
        ]

    def markers(self) -> list[Marker]:
        return [Marker(id, item.name, item.square) for id, item in self.view.objects.items() if item.square]

    def fighters(self) -> list[Fighter]:
        """Returns this round's order, and then everyone else; those who are out come last."""
        creatures = self.view.creatures
        others = sorted(creatures, key=lambda id: creatures[id].status != FIGHTING)
        return [self.fighter(id) for id in dict.fromkeys([*self.view.order, *others])]

    def fighter(self, id: str) -> Fighter:
        one = self.view.creatures[id]
        wounds, boxes = self._screens.wound_boxes(one)
        return Fighter(
            id,
            one.name,
            self.look(one),
            *self._face(one),
            initiative=known_or(one.initiative, None) if self.view.round else None,
            hp=known_or(one.hp, None),
            max_hp=known_or(one.max_hp, None),
            wounds=wounds,
            wound_boxes=boxes,
            actions=known_or(one.actions, None),
            max_actions=known_or(one.actions_a_turn, 3),
            status=self._status(one),
            marks=self._listed_marks(id, one),
            turn=id == self._turn,
            selected=id == self._selected,
            out=one.status != FIGHTING,
            ghostly=self._unseen(id, one),
        )

    def look(self, one: CreatureView) -> int:
        return _UNKNOWN_SIDE if one.side is UNSET else self._looks[one.side]

    def marks(self, id: str) -> tuple[Mark, ...]:
        """Returns what it has begun, its conditions and its stances."""
        one, say, marks = self.view.creatures[id], self._page.say, []
        if one.effort:
            name = self._seen.begun(id) or UNDER_WAY
            progress = self._page.say(_PROGRESS, done=one.effort[1], all=one.effort[2])
            marks.append(Mark("⏳", self._page.say(name), None, progress))
        for condition, rounds in self._causes_first(id, known_or(one.conditions, {})):
            card = self._seen.condition_card(condition)
            marks.append(Mark(card.mark, card.name, rounds, card.explains, known_or(one.values, {}).get(condition)))
        for sign, label, explains, value in self._screens.stances(one):
            words = explains if isinstance(explains, Text) else self._seen.rules.actions[explains].explains
            marks.append(Mark(sign, say(label), None, say(words), value))
        if LIT.of(one):
            marks.append(Mark(LIGHT_MARK, say(CARRIES_LIGHT), None, say(_LIGHT_EXPLAINED)))
        if AVOIDING_NOTICE.of(one) and not self.view.round:
            marks.append(Mark(AVOIDING_MARK, say(IS_AVOIDING), None, say(AvoidNoticeAction.explains)))
        return tuple(marks)

    def _causes_first(self, id: str, conditions: dict[str, int | None]) -> list[tuple[str, int | None]]:
        """Puts last the conditions that merely follow from others, since a token has room for few."""
        whole = self._seen.creature(id) if len(conditions) > 1 else None
        return sorted(conditions.items(), key=lambda pair: whole is not None and pair[0] not in whole.conditions)

    def status_of(self, one: CreatureView) -> str:
        """Returns its status in a word, with its value if it has one, as dying may."""
        value = known_or(one.values, {}).get(one.status)
        return self._seen.status_word(one.status) + (f" {value}" if value else "")

    def _token_marks(self, id: str, one: CreatureView) -> tuple[Mark, ...]:
        if one.status == FIGHTING:
            return tuple(Mark(f"{mark.sign}{mark.value or ''}", mark.title) for mark in self.marks(id))
        if value := known_or(one.values, {}).get(one.status):
            return (Mark(f"{self._seen.condition_card(one.status).mark}{value}", self.status_of(one)),)
        return ()

    def _listed_marks(self, id: str, one: CreatureView) -> tuple[Mark, ...]:
        """Returns the marks for the turn order.

        A status with a value says enough, and what follows from it would crowd the list.
        """
        says_enough = one.status in known_or(one.values, {})
        return self.marks(id) if one.status == FIGHTING or (one.hero and not says_enough) else ()

    def _status(self, one: CreatureView) -> str:
        if one.status != FIGHTING:
            return self.status_of(one)
        if one.left_out:
            return self._page.say(LEFT_OUT)
        return self._page.say(_UNPLACED) if one.at is UNSET else ""

    @cached_property
    def _initials(self) -> dict[tuple[str | UnsetType, str], str]:
        """By side and name. Sides differ by shape, and those with a portrait need no letters."""
        lettered = [one for one in self.view.creatures.values() if not known_or(one.portrait, None)]
        return {
            (side, name): initials
            for side in {one.side for one in lettered}
            for name, initials in distinct_initials(tuple(one.name for one in lettered if one.side == side)).items()
        }

    def _face(self, one: CreatureView) -> tuple[str, str]:
        """Returns the initial and the picture's address. An emoji, with a copy's number, replaces the initial."""
        portrait = known_or(one.portrait, None)
        if not portrait or is_hash(portrait):
            address = f"/api/portraits/{portrait}?t={self._token}" if portrait else ""
            return self._initials.get((one.side, one.name), ""), address
        return portrait[:8] + copy_number(one.name), ""

    def _unseen(self, id: str, one: CreatureView) -> bool:
        observers = self.view.detection.get(id)
        return "observed" not in observers.values() if observers else bool(one.lurking)


def _looks_of_sides(view: View) -> dict[str, int]:
    """Returns each side's colour number: 0 for the heroes, grey for bystanders, the rest in turn."""
    placed = sorted((one for one in view.creatures.values() if one.side is not UNSET), key=lambda one: not one.hero)
    sides = dict.fromkeys(str(one.side) for one in placed if one.side != NEUTRAL)
    return {side: number for number, side in enumerate(sides)} | {NEUTRAL: _BYSTANDERS}
