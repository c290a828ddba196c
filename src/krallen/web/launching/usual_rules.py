"""The group's settings in the data folder, and the house rules that follow from them for a new game."""

from pathlib import Path
from typing import TypeVar

from msgspec import structs

from krallen.engine.ability import Ability
from krallen.engine.scene import HouseRules, Scene
from krallen.engine.spelling import fold
from krallen.rules import ruleset
from krallen.table.group_settings import GROUP_SETTINGS_FILE, GroupSettings
from krallen.web.forms.game import forms_of
from krallen.web.host import Host
from krallen.web.json_files import load_json, save_json

S = TypeVar("S", bound=Scene)


def group_settings(host: Host) -> GroupSettings:
    return load_json(_path(host), GroupSettings)


def remember(host: Host, **changes: object) -> None:
    """Changes some of the group's settings. Raises `StorageError`."""
    save_json(_path(host), structs.replace(group_settings(host), **changes))
    host.tell_gm()


def usual_house_rules(host: Host, rules: str) -> HouseRules:
    return group_settings(host).house_rules_for(ruleset(rules))


def usual_properties(host: Host, rules: str) -> dict[str, Ability]:
    return group_settings(host).properties.get(rules, {})


def remember_properties(host: Host, rules: str, properties: dict[str, Ability]) -> None:
    """Replaces the group's rules for one game's weapon properties. Raises `StorageError`."""
    remember(host, properties=group_settings(host).properties | {rules: properties})


def with_table_rules(host: Host, scene: S) -> S:
    """Returns the scene with the house rules under which it would be played, and the conditions that they name."""
    own = {fold(word) for id, ability in scene.properties.items() for word in (id, ability.name or id)}
    usual = {
        id: ability
        for id, ability in usual_properties(host, scene.rules).items()
        if own.isdisjoint(map(fold, (id, ability.name or id)))
    }
    scene = host.library.conditions.completed(structs.replace(scene, properties=usual | scene.properties), "en")
    return with_usual_answers(scene, usual_house_rules(host, scene.rules))


def with_usual_answers(scene: S, usual: HouseRules) -> S:
    """Returns the scene with the group's answer to each question that it neither changes nor names as its own."""
    forms, rules = forms_of(scene.rules), scene.house_rules
    unchanged = (key for key in forms.asked_once if getattr(rules, key) == getattr(type(rules)(), key))
    answers = {key: getattr(usual, key) for key in unchanged if key not in forms.own_house_rules(scene)}
    return structs.replace(scene, house_rules=structs.replace(rules, **answers))


def _path(host: Host) -> Path:
    return host.store.folder / GROUP_SETTINGS_FILE
