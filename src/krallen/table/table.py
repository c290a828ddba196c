"""A running game, as screens and the API use it: every command is authorised here, and every view asked for here."""

import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from krallen.board import Drawing
from krallen.engine import referee, saving, setup
from krallen.engine.action import Plan
from krallen.engine.answers import Question
from krallen.engine.command import Answer, Command, Redo, Undo
from krallen.engine.events import Exposure, Ruled
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal, impossible, unknown_target
from krallen.engine.scene import NEUTRAL, Scene
from krallen.engine.steps import Report
from krallen.files.reader import check_scene
from krallen.rules.actions.dice_box import Roll
from krallen.rules.actions.hiding import Sneak
from krallen.rules.data import command_data
from krallen.rules.registry import ruleset
from krallen.table import places, story, view_json
from krallen.table.authority import NO_REAL_DICE, authorise, require_gm, require_holder, well_formed
from krallen.table.command_runner import CommandRunner, new_seed
from krallen.table.errors import Forbidden, Stale
from krallen.table.evenings import Evening, with_new_evening
from krallen.table.game_state import GameState, Listener
from krallen.table.journal import Journal, check_readable
from krallen.table.own_sheets import OwnSheets
from krallen.table.places import Place
from krallen.table.preferences import Preferences, Standing
from krallen.table.private import PrivateRecords
from krallen.table.records import Head, PlaceVisit, Proposal
from krallen.table.seats import Seats
from krallen.table.showing import Showing
from krallen.table.story import Passage
from krallen.table.table_answers import yes_or_no
from krallen.table.travel import Journey
from krallen.table.viewers import key_of, players
from krallen.views import GM, Asked, Line, View, Viewer, question_for, seat
from krallen.views.blows import Blow, blows_in
from krallen.views.called_checks import CheckResults, results_of
from krallen.words import Language, Text, verbatim

_YOUR_QUESTION = Text("Please answer the open question first.", "Bitte beantworte zuerst die offene Frage.")
_GAPS = Text(
    "The game's file was damaged, so steps may be missing from this story.",
    "Die Datei des Spiels war beschädigt, deshalb können in dieser Geschichte Schritte fehlen.",
)
_ARRIVES = Text("The party arrives: {what}.", "Die Gruppe kommt an: {what}.")
_RETURNS = Text("The party returns: {what}.", "Die Gruppe kehrt zurück: {what}.")
_SOMEWHERE = Text("another place", "ein anderer Ort")
_NEW_EVENING = Text("A new evening begins.", "Ein neuer Abend beginnt.")
_ONE_MOMENT = Text("One moment, please.", "Einen Moment, bitte.")


class Table:
    """One game, for one thread. Whatever changes it is on disk before the call returns or a listener hears of it."""

    def __init__(self, runner: CommandRunner) -> None:
        self._runner = runner
        self._game = runner.game
        self.seats = Seats(runner.game)
        self.showing = Showing(runner.game)
        self.private = PrivateRecords(runner.game)
        self.sheets = OwnSheets(runner, self.private)

    @classmethod
    def begin(
        cls,
        scene: Scene,
        preferences: Preferences | None = None,
        *,
        journal: Journal | None = None,
        after: "Table | None" = None,
    ) -> "Table":
        """Begins a game, in memory unless there is a journal.

        It takes the links and preferences of a game that it comes `after`.
        Raises `FileError` for a scene that makes no game.
        """
        seed, scene = scene.seed, scene.without_script()
        check_readable(scene, ruleset(scene.rules).own_type(Scene))
        check_scene(scene)
        head = Head(title=scene.title, played=time.time(), seed=new_seed() if seed is None else seed)
        if after is not None:
            earlier = after._game.head  # noqa: SLF001
            seating = structs.replace(earlier.seating, taking_back=())
            heroes = [id for id, sheet in scene.creatures.items() if sheet.player]
            kept = earlier.preferences.with_newcomers(players(after.fight(GM)), heroes)
            head = structs.replace(head, seating=seating, revisions=earlier.revisions, preferences=kept)
        head = structs.replace(head, preferences=preferences or head.preferences)
        return cls(CommandRunner.begin(journal or Journal.create(), scene, head))

    @classmethod
    def open(cls, path: Path, *, playing: bool = True) -> "Table":
        """Opens a saved game. Without `playing`, it is a copy in memory that can only be read."""
        journal = Journal.open(path) if playing else Journal.snapshot(path)
        try:
            game = GameState.resume(journal)
            if playing:
                game.touch()
            else:
                journal.check()
        except BaseException:
            journal.close()
            raise
        return cls(CommandRunner(game))

    def close(self) -> None:
        self._game.journal.close()

    def save_if_vanished(self) -> None:
        """Writes the game's file anew if it has been deleted or moved, as the next command would."""
        if self.path is not None and not self.path.exists():
            self._game.touch()

    # What a viewer is shown

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Calls the listener after each change with the viewers whom it affects. Returns a function to unsubscribe."""
        return self._game.listen(listener)

    def revision(self, viewer: Viewer) -> int:
        return self._game.head.revisions.get(key_of(viewer), 0)

    def fight(self, viewer: Viewer) -> Fight:
        """Returns the whole truth, as far as this viewer has been shown it. Players' screens get a `ViewerSession`."""
        return self._game.current.shown_to(viewer).fight

    def view(self, viewer: Viewer) -> View:
        return self._game.viewer_state(viewer).view

    def map(self, viewer: Viewer) -> Drawing | None:
        return self._game.viewer_state(viewer).map

    def question(self, viewer: Viewer) -> Question | None:
        """Returns the first open question that is this viewer's."""
        return next(iter(self._game.viewer_state(viewer).questions), None)

    def asked(self, viewer: Viewer, language: Language) -> Asked | None:
        """Returns the same question, in words."""
        question = self.question(viewer)
        return None if question is None else question_for(question, self.fight(viewer), viewer, language)

    def all_asked(self, viewer: Viewer, language: Language) -> list[Asked]:
        """Returns all of this viewer's open questions, in words. Called checks and initiative open several."""
        questions, fight = self._game.viewer_state(viewer).questions, self.fight(viewer)
        return [asked for one in questions if (asked := question_for(one, fight, viewer, language))]

    def check_results(self, by: Viewer, language: Language) -> CheckResults | None:
        """Returns how the called check stands, while it waits or is the latest step."""
        require_gm(by)
        return results_of(self.last_report(GM), self.fight(GM), language)

    def under_way(self, viewer: Viewer) -> Command | None:
        """Returns a seat's own command, while it waits for an answer. Whose answer, and to what, is not told."""
        return self._game.current.under_way(viewer)

    def was_declined(self, who: str) -> bool:
        """Returns whether the GM turned down this creature's latest proposal, and it has done nothing since."""
        return who in self._game.head.declined

    def proposals(self, viewer: Viewer) -> tuple[Proposal, ...]:
        return self._game.viewer_state(viewer).proposals

    def last_report(self, viewer: Viewer) -> Report:
        """Returns the last step that the viewer witnessed, unfiltered. Hand it to `krallen.views`."""
        log = view_json.latest_log(self._game, viewer)
        return Report() if log is None else log.report

    def story(self, viewer: Viewer, language: Language, steps: int | None = 40) -> list[Passage]:
        return story.recent(self._game, viewer, language, steps)

    @property
    def evenings(self) -> list[Evening]:
        return story.evenings(self._game)

    @property
    def previous_evening(self) -> Evening | None:
        """The latest evening that is over, whether or not anything has been played since."""
        return story.previous_evening(self._game)

    def story_of_evening(self, viewer: Viewer, language: Language, evening: Evening) -> list[Passage]:
        return story.of_evening(self._game, viewer, language, evening)

    def recap(self, viewer: Viewer, language: Language, evening: Evening) -> list[Line]:
        return story.recap(self._game, viewer, language, evening)

    def blows_since(self, viewer: Viewer, revision: int) -> list[Blow]:
        news = story.news_since(self._game, viewer, revision)
        return [blow for report, fight in news for blow in blows_in(report.events, fight, viewer)]

    def latest_rolls(self, viewer: Viewer, language: Language) -> list[Line]:
        return story.latest_rolls(self._game, viewer, language)

    def story_since(self, viewer: Viewer, language: Language, revision: int) -> list[Line]:
        return story.since(self._game, viewer, language, revision)

    def markdown(self, viewer: Viewer, language: Language) -> str:
        markdown = story.as_markdown(self._game, viewer, language)
        return f"{markdown}\n{_GAPS.say(language)}\n" if self._game.has_gaps else markdown

    def json(
        self, viewer: Viewer, language: Language = "en", refused: tuple[str, Text] | None = None
    ) -> dict[str, Any]:
        """Returns the view as the API gives it, perhaps with the code and the reason of a refusal."""
        log = None if refused else view_json.latest_log(self._game, viewer)
        return view_json.as_json(self._game, viewer, language, log, refused)

    @property
    def title(self) -> str:
        return self._game.head.title

    @property
    def path(self) -> Path | None:
        return self._game.journal.path

    @property
    def outdated(self) -> bool:
        """Whether its file has been replaced or changed by another program, so that it has to be opened again."""
        return self._game.journal.outdated

    @property
    def preferences(self) -> Preferences:
        return self._game.head.preferences

    @property
    def paused(self) -> bool:
        return self._game.head.paused

    @property
    def rolling_initiative(self) -> bool:
        """Whether a fight has been announced, and waits for real dice to settle its order."""
        pending = self._game.head.pending
        check = pending.question.check if pending else None
        return check is not None and check.purpose == "initiative" and not self.fight(GM).round

    @property
    def notice(self) -> Text | None:
        """Something that the GM should be told, until the next command."""
        return self._game.head.notice

    @property
    def can_undo(self) -> bool:
        return self._runner.can_undo

    @property
    def can_undo_answer(self) -> bool:
        return self._runner.can_undo_answer

    @property
    def last_actor(self) -> str | None:
        """The creature whose step an undo would take back. Empty for the GM's own, None if it was not recorded."""
        return self._runner.last_actor

    def took_last_step(self, hero: str) -> bool:
        """Returns whether an undo would take back a step of this hero's, or of another creature of the same player."""
        return self._runner.took_last_step(hero)

    @property
    def can_redo(self) -> bool:
        return self._runner.can_redo

    @property
    def bad_news_first(self) -> bool:
        return self._runner.bad_news_first

    # Commands

    def known(self, viewer: Viewer, who: str) -> Known:
        """Returns what one of the viewer's creatures knows, for buttons and previews."""
        fight = self.fight(viewer)
        if viewer == GM and who not in fight.creatures:
            raise unknown_target()
        require_holder(viewer, fight, who)
        if who in fight.away:
            raise unknown_target()
        return fight.known_to(fight.creatures[who], seat=viewer != GM)

    def plan(self, viewer: Viewer, command: Command) -> Plan:
        """Returns what a creature's command would do, authorised and refused as it would be by `do`."""
        command = well_formed(command, self.fight(viewer).rules)
        authorise(viewer, command, self.fight(viewer), self.preferences)
        return referee.plan(self.known(viewer, command.who or ""), command)

    def do(self, viewer: Viewer, command: Command, revision: int | None = None) -> None:
        """Carries out a command, as far as the next question. Raises a `Refusal` or a `TableError`."""
        if isinstance(command, Roll) and command.who is None and viewer.kind == "seat":
            present = (id for id in viewer.creatures if id not in self.fight(viewer).away)
            command = structs.replace(command, who=next(present, viewer.creatures[0]))
        authorise(viewer, command, self.fight(viewer), self.preferences)
        if revision is not None and revision != self.revision(viewer):
            raise Stale
        command = well_formed(command, self.fight(viewer).rules)
        if self.paused and viewer != GM:
            raise impossible("The game is paused.", "Das Spiel macht gerade Pause.")
        if isinstance(command, Undo):
            self._runner.undo(command)
        elif isinstance(command, Answer):
            self._answer(viewer, command)
        elif isinstance(command, Redo):
            if not self.can_redo:
                self._require_no_question(viewer)
            self._runner.redo()
        else:
            self._require_no_question(viewer)
            if self.is_proposal(viewer, command):
                self._propose(viewer, command)
            else:
                self._runner.take(command, viewer, (viewer,))

    def answer(self, viewer: Viewer, id: str, value: object) -> None:
        """Answers a question, or accepts or declines a proposal. An id is good once, so it needs no revision."""
        self.do(viewer, Answer(question=id, value=value))

    def is_proposal(self, viewer: Viewer, command: Command) -> bool:
        """Returns whether this command would wait for the GM's approval.

        One roll for a whole route always needs that.
        """
        fight = self.fight(viewer)
        action = fight.rules.actions.get(type(command))
        if viewer == GM or fight.round or (action is not None and not action.needs_approval):
            return False
        return not self.preferences.free_movement or (isinstance(command, Sneak) and command.route)

    def _answer(self, viewer: Viewer, answer: Answer) -> None:
        own, pending = self._game.viewer_state(viewer).questions, self._game.head.pending
        for asked in pending.open_questions if pending else ():
            question = asked.question
            if pending and question in own and answer.question == question.id and answer.who in (None, question.who):
                self._runner.answer(pending, asked, answer.value, viewer)
                return
        proposal = next((one for one in self.proposals(viewer) if one.id == answer.question), None)
        if proposal is None:
            raise impossible("That question is not open.", "Diese Frage ist nicht offen.")
        if not yes_or_no(answer.value):
            head = self._game.head
            declined = head.declined | {proposal.who} if viewer == GM else head.declined
            self._game.update_head(
                proposals=tuple(one for one in head.proposals if one.id != proposal.id), declined=declined
            )
            return
        require_gm(viewer)
        self._require_no_question(viewer)
        self._runner.take(proposal.command, seat(*proposal.seat), (GM,))

    def _propose(self, viewer: Viewer, command: Command) -> None:
        who = self.plan(viewer, command).actor.id
        id = f"proposal-{viewer.creatures[0][:100]}-{self.revision(viewer) + 1}"
        others = (one for one in self._game.head.proposals if one.who != who)
        proposals = (*others, Proposal(id, who, viewer.creatures, command_data(command)))
        self._game.update_head(proposals=proposals, declined=self._game.head.declined - {who})

    def _require_no_question(self, viewer: Viewer) -> None:
        if self._game.head.pending is not None:
            raise Refusal("question_open", _YOUR_QUESTION if self.question(viewer) else _ONE_MOMENT)

    # The campaign

    @property
    def places(self) -> list[Place]:
        """The present place, and then those that the party has left, the latest first."""
        return places.places_of(self._game.current.settled.campaign, self.fight(GM).scene.title)

    def travel(
        self, by: Viewer, to: Scene | int, *, staying: Collection[str] = (), with_newcomers: bool = False
    ) -> None:
        """Moves the party to a new place, or back to the one of this number. `Journey` explains the options.

        A new place may begin with a fight, if there is anyone to fight there. Raises `Refusal`, `TableError`, or
        `FileError` for a scene that makes no game.
        """
        require_gm(by)
        self._require_no_question(by)
        here, _, campaign, _ = self._game.current.settled
        if here.round:
            raise Refusal("in_fight", Text("End the fight first.", "Beende zuerst den Kampf."))
        journey, notice = Journey(here, staying), None
        if isinstance(to, Scene):
            if to.rules != here.scene.rules:
                raise impossible("That place is for other rules.", "Dieser Ort ist für andere Regeln gemacht.")
            check_scene(scene := to.without_script())
            there = journey.to_new_place(scene, new_seed(), with_newcomers=with_newcomers)
            number, words, opening = places.next_place(campaign), _ARRIVES, None
            if len({one.side for one in there.creatures.values()} - {NEUTRAL}) > 1:
                opening = setup.opening(scene)
        elif (visit := places.last_visit(campaign, to)) is not None:
            left, notice = self._runner.read_back(places.steps_back_through(campaign, visit))
            there = journey.back_to(left, visit.travellers)
            number, words, opening = to, _RETURNS, None
        else:
            raise impossible("The party has left no such place.", "Einen solchen Ort hat die Gruppe nicht verlassen.")
        ended = PlaceVisit(campaign.place, here.scene.title, self._game.head.step, tuple(journey.party))
        title = verbatim(there.scene.title) if there.scene.title else _SOMEWHERE
        arrival = Ruled(None, words, title, exposed=Exposure.PUBLIC)
        self._runner.take_own_step(there, arrival, places.moved_on(campaign, ended, number), opening, notice)

    def begin_evening(self, by: Viewer) -> None:
        """Begins a new evening now, as one step."""
        require_gm(by)
        self._require_no_question(by)
        fight, _, campaign, _ = self._game.current.settled
        campaign = with_new_evening(campaign, self._game.head.step + 1, time.time())
        self._runner.take_own_step(saving.copy(fight), Ruled(None, _NEW_EVENING, exposed=Exposure.PUBLIC), campaign)

    # Around the game

    def pause(self) -> None:
        """Pauses the game. Anyone may, and who did is not recorded. It works even while nothing can be saved."""
        self._game.set_paused(True)

    def go_on(self, by: Viewer) -> None:
        require_gm(by)
        self._game.set_paused(False)

    def rename(self, by: Viewer, title: str) -> None:
        require_gm(by)
        self._game.update_head(title=title[:200])

    def prefer(self, by: Viewer, **changes: object) -> None:
        """Changes fields of the `Preferences`."""
        require_gm(by)
        self._prefer(tuple(self._game.viewers.values()), changes)

    def set_standing_answer(self, by: Viewer, who: str, decision: str, answer: Standing) -> None:
        require_holder(by, self.fight(by), who)
        standing = self.preferences.standing
        self._prefer(self._holding(who), {"standing": standing | {who: standing.get(who, {}) | {decision: answer}}})

    def set_real_dice(self, by: Viewer, hero: str, real: bool) -> None:
        """Sets who rolls real dice.

        A player may choose real dice only where the GM allows it, and may always give them up.
        """
        require_holder(by, self.fight(by), hero)
        if real and by != GM and not self.preferences.seats_give_dice:
            raise Forbidden(NO_REAL_DICE)
        others = self.preferences.real_dice - {hero}
        self._prefer(self._holding(hero), {"real_dice": others | {hero} if real else others})

    def _holding(self, id: str) -> tuple[Viewer, ...]:
        viewers = self._game.viewers.values()
        return tuple(one for one in viewers if one.kind == "seat" and one.holds(self.fight(one), id))

    def _prefer(self, notify: tuple[Viewer, ...], changes: dict[str, object]) -> None:
        changed = structs.replace(self.preferences, **changes)
        check_readable(changed, Preferences)
        self._game.update_head(notify, preferences=msgspec.convert(msgspec.to_builtins(changed), Preferences))
