"""The forms in a running game, where saving is one of the GM's commands."""

from krallen.engine.command import Command
from krallen.engine.sheet import Sheet
from krallen.files.editing.creatures import one_of_each_kind, with_creatures
from krallen.files.editing.running_game import command_for, scene_now
from krallen.rules.rulings.editing import Add
from krallen.views import GM
from krallen.web.access import GmSession
from krallen.web.forms.picker import NEW_CREATURE, pick_creatures
from krallen.web.forms.sheet import edit_sheet
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.shell import Page
from krallen.words import Text


def edit_creature(page: Page, session: GmSession, id: str) -> None:
    """Opens a creature's sheet as it stands now. Only what is changed in the form changes in the game."""
    scene = scene_now(session.table.fight(GM))
    if (before := scene.creatures.get(id)) is not None:
        edit_sheet(
            page,
            session.host,
            scene,
            before,
            lambda after: run_command(session, command_for(id, before, after)),
            id=id,
            running=True,
            unsaved=_unsaved_sheet(session, id),
        )


def reopen_forms(page: Page, session: GmSession) -> None:
    """After a reload, opens the form that was being filled in."""
    _unsaved_sheet(session).reopen_with(lambda id: edit_creature(page, session, id))
    UnsavedInput(NEW_CREATURE).reopen_with(lambda _: add_creatures(page, session))


def _unsaved_sheet(session: GmSession, id: str = "") -> UnsavedInput:
    return UnsavedInput(f"sheet in {session.host.game_id}", id)


def add_creatures(page: Page, session: GmSession, at: str | None = None) -> None:
    """Opens the picker. The new creatures are placed around the square `at`, or else near their own side."""

    def add(sheets: dict[str, Sheet]) -> Text | None:
        after = with_creatures(scene_now(session.table.fight(GM)), sheets, at).creatures
        first, *others = sheets
        return run_command(session, Add(id=first, creature=after[first], others={id: after[id] for id in others}))

    fight = session.table.fight(GM)
    present = one_of_each_kind({id: creature.sheet for id, creature in fight.creatures.items()})
    pick_creatures(page, session.host, lambda: scene_now(session.table.fight(GM)), present, add)


def run_command(session: GmSession, command: Command | None) -> Text | None:
    """Gives the command, if there is one. Returns the reason if it is refused."""
    error = None if command is None else session.do(command)
    return None if error is None else error.reason
