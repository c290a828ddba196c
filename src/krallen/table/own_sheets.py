"""What players may do with their own sheets: pick a portrait, and propose changes to the GM."""

from typing import Literal, NamedTuple

from msgspec import ValidationError, structs

from krallen.engine import saving
from krallen.engine.events import Exposure, Ruled
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.engine.sheet_changes import Change, changes_between, with_changes
from krallen.files.editing.running_game import sheet_now
from krallen.rules.rulings.editing import Set, compiled_or_refused
from krallen.table.authority import require_gm, require_holder, well_formed
from krallen.table.command_runner import CommandRunner
from krallen.table.errors import Stale
from krallen.table.private import PrivateRecords
from krallen.table.private_records import Message
from krallen.views import GM, Viewer
from krallen.views.sheet_differences import differences
from krallen.words import Language, Text

_NEW_PORTRAIT = Text("{who} has a new portrait.", "{who} hat ein neues Porträt.")
_ONE_MOMENT = Text(
    "A question is still open. Try again once it is answered.",
    "Eine Frage ist noch offen. Versuch es danach noch einmal.",
)
_NO_LONGER_FITS = Text("It no longer fits the sheet.", "Es passt nicht mehr zum Bogen.")


class SheetProposal(NamedTuple):
    """Changes to the sheet of `who`, from the seat of `hero`."""

    hero: str
    who: str
    changes: tuple[Change, ...]
    declined: bool


class OwnSheets:
    def __init__(self, runner: CommandRunner, records: PrivateRecords) -> None:
        self._runner, self._game, self._records = runner, runner.game, records
        self._differences: dict[tuple[str, Language], tuple[tuple[Sheet, Sheet], list[str]]] = {}
        """Screens ask after every command, and putting a sheet into words is slow."""

    def sheet(self, by: Viewer, who: str) -> Sheet:
        """Returns one of the viewer's sheets as it is by now, as its player may know it."""
        fight = self._game.current.shown_to(by).fight
        require_holder(by, fight, who)
        sheet = structs.replace(sheet_now(fight, who), notes="", patrol=(), at=None, initiative=None)
        return fight.scene.for_travel(sheet)

    def bare_scene(self, by: Viewer, who: str) -> Scene:
        """Returns a scene with nothing but the house rules and the words that this sheet needs."""
        fight, named = self._game.current.shown_to(by).fight, self.sheet(by, who).own_conditions
        scene, abilities = fight.scene, fight.everyone[who].abilities.by_id
        names = {id: name for id, name in scene.names.items() if id in named or id not in scene.conditions}
        properties = {id: ability for id, ability in scene.properties.items() if id in abilities}
        bare = type(scene)(format=1, rules=scene.rules, house_rules=scene.house_rules)
        return structs.replace(bare, names=names, conditions=named, properties=properties)

    def set_portrait(self, by: Viewer, who: str, portrait: str | None) -> None:
        """Takes effect at once, as a step."""
        require_holder(by, self._game.current.shown_to(by).fight, who)
        self._require_no_question()
        settled, _, campaign, _ = self._game.current.settled
        if portrait != (sheet := settled.scene.creatures[who]).portrait:
            fight, sheet = saving.copy(settled), _changed(sheet, (Change(("portrait",), portrait),))
            scene = structs.replace(fight.scene, creatures={**fight.scene.creatures, who: sheet})
            saving.attach_scene(fight, compiled_or_refused(fight, scene))
            self._runner.take_own_step(fight, Ruled(who, _NEW_PORTRAIT, exposed=Exposure.SIDE), campaign)

    def proposals(self, by: Viewer) -> list[SheetProposal]:
        """Returns all that wait for the GM or, to a seat, its own, even those that were sent back."""
        fight = self._game.current.shown_to(by).fight
        heroes = list(self._game.head.private) if by == GM else [self._records.seat_hero(by)]
        return [
            SheetProposal(record.hero, who, changes, who in record.declined)
            for record in map(self._records.record, heroes)
            for who, changes in record.proposed.items()
            if who in fight.everyone and by.holds(fight, who) and not (by == GM and who in record.declined)
        ]

    def propose(self, by: Viewer, who: str, before: Sheet, after: Sheet) -> None:
        """Proposes what differs between the two, in place of any earlier proposal. `gm_keys` are left out."""
        record, sheet = self._records.record(self._records.seat_hero(by)), self.sheet(by, who)
        after = self.bare_scene(by, who).for_travel(after)
        changes = tuple(one for one in changes_between(before, after) if one.path[0] not in sheet.gm_keys)
        if _changed(sheet, changes) == sheet:
            raise impossible("Nothing is changed yet.", "Noch ist nichts geändert.")
        proposed = record.proposed | {who: changes}
        self._records.save(structs.replace(record, proposed=proposed, declined=record.declined - {who}))

    def withdraw(self, by: Viewer, who: str) -> None:
        record = self._records.record(self._records.seat_hero(by))
        others = {id: changes for id, changes in record.proposed.items() if id != who}
        self._records.save(structs.replace(record, proposed=others, declined=record.declined - {who}))

    def proposed_sheet(self, by: Viewer, proposal: SheetProposal) -> Sheet:
        """Returns the present sheet with these changes. Whoever is unhurt stays so. Raises `Refusal`."""
        sheet = self.sheet(by, proposal.who)
        after = _changed(sheet, proposal.changes)
        return structs.replace(after, hp=after.full_hp if sheet.hp == sheet.full_hp else min(sheet.hp, after.full_hp))

    def differences(self, by: Viewer, proposal: SheetProposal, language: Language) -> list[str]:
        """Returns a line for each thing that accepting would change."""
        try:
            shown = self.sheet(by, proposal.who), self.proposed_sheet(by, proposal)
        except Refusal:
            return [_NO_LONGER_FITS.say(language)]
        key = proposal.who, language
        if key not in self._differences or self._differences[key][0] != shown:
            self._differences[key] = shown, differences(self.bare_scene(by, proposal.who), *shown, language)
        return self._differences[key][1]

    def accept(self, by: Viewer, proposal: SheetProposal) -> None:
        """Makes the changes as one step. Raises `Stale` if the player has changed or withdrawn them since."""
        self._require_waiting(by, proposal)
        self._require_no_question()
        if changes := self.sheet(by, proposal.who).changes_to(self.proposed_sheet(by, proposal)):
            rules = self._game.current.settled.fight.rules
            self._runner.take(well_formed(Set(target=proposal.who, changes=changes), rules), GM, (GM,))
        self._answer(proposal, "accepted")

    def decline(self, by: Viewer, proposal: SheetProposal) -> None:
        """Sends the changes back. Their player can go on from them."""
        self._require_waiting(by, proposal)
        self._answer(proposal, "declined")

    def _answer(self, proposal: SheetProposal, verdict: Literal["accepted", "declined"]) -> None:
        record = self._records.record(proposal.hero)
        record = structs.replace(record, messages=(*record.messages, Message(True, verdict=verdict)))
        if verdict == "declined":
            self._records.save(structs.replace(record, declined=record.declined | {proposal.who}))
        else:
            others = {id: changes for id, changes in record.proposed.items() if id != proposal.who}
            self._records.save(structs.replace(record, proposed=others))

    def _require_waiting(self, by: Viewer, proposal: SheetProposal) -> None:
        require_gm(by)
        if proposal not in self.proposals(by):
            raise Stale

    def _require_no_question(self) -> None:
        if self._game.head.pending is not None:
            raise Refusal("question_open", _ONE_MOMENT)


def _changed(sheet: Sheet, changes: tuple[Change, ...]) -> Sheet:
    try:
        return with_changes(sheet, changes)
    except ValidationError as error:
        raise impossible("That value is not possible: {why}", "Dieser Wert geht nicht: {why}", why=error) from None
