"""Abilities and own conditions as items of the library."""

from secrets import token_hex
from typing import Any

from msgspec import structs

from krallen.files.editing.abilities import SavedAbility, SavedCondition, for_library
from krallen.files.editing.draft import blank_encounter
from krallen.files.library import LibraryItem
from krallen.rules import ruleset_ids
from krallen.web.forms.abilities.ability_form import AbilityForm
from krallen.web.forms.abilities.condition_form import condition_in_words, edit_condition
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.lists import saved_in_words
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Text

Saved = SavedAbility | SavedCondition


def summary(page: Page, host: Host, item: LibraryItem[Saved]) -> Text:
    context, saved = _context(page, host, item), item.content
    if isinstance(saved, SavedAbility):
        return saved_in_words(context, saved)
    return condition_in_words(context, saved.condition)


def copy_of(saved: Saved, name: str) -> Saved:
    if isinstance(saved, SavedAbility):
        return structs.replace(saved, ability=structs.replace(saved.ability, name=name))
    return SavedCondition(id=f"own_{token_hex(3)}", condition=structs.replace(saved.condition, name=name))


def edit(page: Page, host: Host, item: LibraryItem[Saved]) -> None:
    """Opens its form. Sheets and scenes that have it already keep their own version."""
    context, saved = _context(page, host, item), item.content

    def save(edited: SavedAbility) -> None:
        host.library.abilities.save(edited.ability.name or item.name, for_library(edited), item.rules, item.id)

    if isinstance(saved, SavedAbility):
        context.sheet = context.bearer({})
        AbilityForm(context, saved).open(save, offers_library=False)
    else:
        edit_condition(context, saved.id, saved.condition, lambda *_: None, as_pattern=item.stock)


def _context(page: Page, host: Host, item: LibraryItem[Any]) -> Context:
    return Context(page, host, blank_encounter(item.rules or ruleset_ids()[0]))
