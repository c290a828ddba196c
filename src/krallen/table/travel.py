"""The party's way from one place to another. Each traveller arrives whole, but for what ties it to a map."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from msgspec import structs

from krallen.engine import perception, saving
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.condition_changes import end_lapsed
from krallen.engine.containers import look_inside
from krallen.engine.creature import ConditionState, Creature
from krallen.engine.fight import Fight, Item
from krallen.engine.hazards import notice_hazards
from krallen.engine.inventory import objects_of
from krallen.engine.refusal import impossible
from krallen.engine.scene import Scene
from krallen.engine.setup import set_up
from krallen.engine.sheet import Sheet
from krallen.files.editing.creatures import (
    free_id,
    other_object_ids,
    party_of,
    with_party,
    without_references,
    without_stale_references,
)
from krallen.files.editing.renaming import with_conditions_renamed, with_objects_renamed
from krallen.rules.rulings.editing import Add, Remove, add, come_and_go, compiled_or_refused, remove
from krallen.table.definitions import with_definitions
from krallen.table.party import carry_over, lasting_conditions, party_in

T = TypeVar("T")

_SHEET_KEYS_OF_A_PLACE = ("side", "at", "facing", "initiative", "detection", "patrol", "avoiding_notice")
_FIELDS_OF_A_PLACE = (
    *("at", "facing", "initiative", "rank", "place", "patrol_leg", "flew", "wary_of"),
    *("secrets", "overruled", "taking_cover", "lurking", "avoiding_notice"),
)
"""Of a `Creature`. All its other fields travel, so one that is added later is not lost on the way."""
_OVER_WITH_THE_PLACE = ("fled", "surrendered", "fallen")


class Journey:
    """The party as it sets out from a fight, which stays as it is.

    Of those `staying` behind, a hero or companion is away from then on. Anyone else remains where it is.
    """

    def __init__(self, origin: Fight, staying: Collection[str] = ()) -> None:
        self._origin = origin = saving.copy(origin)
        self.party = {id: one for id, one in party_in(origin).items() if one.hero or id not in staying}
        self._away = {id for id, one in self.party.items() if one.sheet.away or id in staying}
        self._items = {id: it for id, it in origin.objects.items() if it.keeper in self.party and it.square is None}

    def to_new_place(self, scene: Scene, seed: int, *, with_newcomers: bool = False) -> Fight:
        """Returns the state on arrival. The scene's heroes only mark where, unless they join `with_newcomers`."""
        scene, condition_ids = with_definitions(
            scene.with_conditions_taken_in(), self._origin, self.party.values(), returning=False
        )
        sheets = {id: self._stand_in(id, it, condition_ids) for id, it in carry_over(self._origin).items()}
        sheets = {id: sheets[id] for id in self.party}
        if with_newcomers or not sheets:
            sheets |= {id: structs.replace(it, objects={}) for id, it in party_of(scene).items() if id not in sheets}
        scene = with_party(scene, sheets)
        if scene.map is not None and any(it.at is None and not scene.is_away(id) for id, it in scene.creatures.items()):
            raise impossible(
                "There is no room for the party on that map.", "Auf dieser Karte hat die Gruppe keinen Platz."
            )
        fight = set_up(compiled_or_refused(self._origin, scene), seed)
        fight.charts = {}
        return self._arrive(fight, condition_ids, returning=False)

    def back_to(self, fight: Fight, travellers: Collection[str]) -> Fight:
        """Returns the state on coming back to a place that these `travellers` left. It changes `fight` to that."""
        for id in travellers:
            if id not in self.party and id in fight.everyone:
                remove(fight, Remove(target=id))
        for id in self.party.keys() & fight.everyone.keys() - set(travellers):
            _make_way(fight, id, free_id(id, {*fight.everyone, *self.party}))
        self._drop_what_left(fight)
        scene, condition_ids = with_definitions(fight.scene, self._origin, self.party.values(), returning=True)
        ids = other_object_ids(scene, self._items, fight.objects)
        fight.objects = {ids.get(id, id): item for id, item in fight.objects.items()}
        saving.attach_scene(fight, compiled_or_refused(fight, with_objects_renamed(scene, ids)))
        side = next((one.side for id, one in fight.everyone.items() if id in self.party), None)
        for id, sheet in carry_over(self._origin).items():
            if id in self.party and id not in fight.everyone:
                stand_in = self._stand_in(id, sheet, condition_ids)
                add(fight, Add(id=id, creature=structs.replace(stand_in, side=side or sheet.side, away=True)))
        return self._arrive(fight, condition_ids, returning=True)

    def _drop_what_left(self, fight: Fight) -> None:
        """Takes from the travellers of that time what they carried then."""
        gone = {id for id, it in fight.objects.items() if it.keeper in self.party and it.square is None}
        fight.objects = {id: it for id, it in fight.objects.items() if id not in gone}
        sheets = {id: structs.replace(it, objects={}) for id, it in fight.scene.creatures.items() if id in self.party}
        saving.attach_scene(fight, CompiledScene(_with_sheets(fight.scene, sheets), fight.rules))

    def _stand_in(self, id: str, sheet: Sheet, condition_ids: Mapping[str, str]) -> Sheet:
        """Returns the sheet with which a traveller is put on the map, before it takes its own state."""
        return structs.replace(with_conditions_renamed(sheet, condition_ids), own_conditions={}, away=id in self._away)

    def _arrive(self, fight: Fight, condition_ids: Mapping[str, str], returning: bool) -> Fight:
        """Puts each traveller in the place of its stand-in."""
        sheets = {id: self._sheet_at(fight, one, condition_ids) for id, one in self.party.items()}
        sides = {one.side: sheets[id].side for id, one in self.party.items()}
        for id, traveller in self.party.items():
            group = fight.away if id in fight.away else fight.creatures
            conditions = _renamed(lasting_conditions(self._origin, traveller, self.party), condition_ids)
            local = {name: getattr(group[id], name) for name in _FIELDS_OF_A_PLACE}
            group[id] = replace(traveller, conditions=conditions, **local)
            if traveller.status in _OVER_WITH_THE_PLACE:
                group[id].status = traveller.status_by_health()
        fight.objects |= {id: _unfound(item, sheets[item.keeper].side) for id, item in self._items.items()}
        fight.survivors = None
        fight.take_from_last_place(self._origin, sides, returning)
        saving.attach_scene(fight, compiled_or_refused(fight, _with_sheets(fight.scene, sheets)))
        come_and_go(fight)
        end_lapsed(fight)
        perception.update_all_secrets(fight)
        perception.notice_objects(fight)
        notice_hazards(fight, fight.creatures.values())
        look_inside(fight)
        return fight

    def _sheet_at(self, fight: Fight, traveller: Creature, condition_ids: Mapping[str, str]) -> Sheet:
        stand_in = fight.scene.creatures[traveller.id]
        sheet = structs.replace(
            traveller.sheet,
            conditions={},
            away=traveller.id in self._away,
            objects=stand_in.objects | objects_of(self._origin, traveller),
            **{key: getattr(stand_in, key) for key in _SHEET_KEYS_OF_A_PLACE},
        )
        return without_references(with_conditions_renamed(sheet, condition_ids), fight.scene.creatures)


def _with_sheets(scene: Scene, sheets: Mapping[str, Sheet]) -> Scene:
    return structs.replace(scene, creatures={**scene.creatures, **sheets})


def _renamed(states: Mapping[str, ConditionState], ids: Mapping[str, str]) -> dict[str, ConditionState]:
    return {ids.get(id, id): structs.replace(it, implied=_renamed(it.implied, ids)) for id, it in states.items()}


def _unfound(item: Item, side: str) -> Item:
    return structs.replace(item, side=side, found_by=[], fooled=[])


def _make_way(fight: Fight, id: str, new_id: str) -> None:
    """Gives a creature another id, since a traveller who is new to the place has its own."""

    def rekeyed(mapping: Mapping[str, T]) -> dict[str, T]:
        return {new_id if key == id else key: value for key, value in mapping.items()}

    creature = fight.everyone[id]
    named = structs.replace(creature.sheet, name=creature.sheet.name or id)
    scene = structs.replace(fight.scene, creatures=rekeyed({**fight.scene.creatures, id: named}))
    creature.id = new_id
    fight.creatures, fight.away = rekeyed(fight.creatures), rekeyed(fight.away)
    for one in (*fight.creatures.values(), *fight.away.values()):
        one.secrets, one.overruled = rekeyed(one.secrets), rekeyed(one.overruled)
    for item in fight.objects.values():
        item.keeper = new_id if item.keeper == id else item.keeper
    saving.attach_scene(fight, CompiledScene(without_stale_references(scene), fight.rules))
