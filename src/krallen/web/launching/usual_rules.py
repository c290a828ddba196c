"""What the GM has told us once, kept in the data folder so that it is not asked again."""

from collections.abc import Collection
from pathlib import Path
from typing import TypeVar, get_args

from msgspec import structs

from krallen.engine.scene import HouseRules, Scene
from krallen.games.kuk.scene import OpenQuestion
from krallen.table.group_settings import GROUP_SETTINGS_FILE, GroupSettings
from krallen.web.host import Host
from krallen.web.kept import keep, recall

OPEN_QUESTIONS = get_args(OpenQuestion)

S = TypeVar("S", bound=Scene)


def habits_of(host: Host) -> GroupSettings:
    return recall(_path(host), GroupSettings)


def remember(host: Host, **changes: object) -> None:
    """Raises `StorageError`."""
    keep(_path(host), structs.replace(habits_of(host), **changes))
    host.tell_gm()


def usual_house_rules(host: Host) -> HouseRules:
    return habits_of(host).house_rules or HouseRules()


def with_table_rules(host: Host, scene: S) -> S:
    """The scene with the house rules under which it is played: the table's, wherever it has none of its own."""
    if scene.rules != "kuk":
        return scene
    own = scene.own_house_rules if isinstance(scene, Scene) else ()
    return structs.replace(scene, house_rules=filled_in(scene.house_rules, usual_house_rules(host), own))


def filled_in(rules: HouseRules, usual: HouseRules, own: Collection[str] = ()) -> HouseRules:
    """An encounter's switches, with the usual answer wherever it has not changed one or named it as its `own`."""
    left_open = (key for key in OPEN_QUESTIONS if key not in own and getattr(rules, key) == getattr(HouseRules(), key))
    return structs.replace(rules, **{key: getattr(usual, key) for key in left_open})


def _path(host: Host) -> Path:
    return host.shelf.folder / GROUP_SETTINGS_FILE
