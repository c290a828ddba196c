"""One viewer's access to a table. It is all that the code of a phone or of the shared screen is given."""

from krallen.board import Drawing, square_name
from krallen.engine.command import Command
from krallen.engine.events import Moved
from krallen.engine.handouts import Handout
from krallen.engine.ruleset import Ruleset
from krallen.table.authority import require_gm, require_holder
from krallen.table.evenings import Evening
from krallen.table.player_session import PlayerSession
from krallen.table.preferences import Standing
from krallen.table.records import Proposal
from krallen.table.seats import Seat
from krallen.table.story import Passage
from krallen.table.table import Table
from krallen.views import GM, Asked, Line, View, Viewer, seat
from krallen.views.blows import Blow
from krallen.views.perspective import Perspective
from krallen.views.planner import Planner, planner_for
from krallen.words import Language


class ViewerSession:
    """Reads and acts as one viewer, in one language. Nothing that it returns leads to the table or the fight.

    A method that names a creature raises `Forbidden` unless that is one of the viewer's own.
    """

    def __init__(self, table: Table, viewer: Viewer, language: Language) -> None:
        self._table, self._viewer, self._language = table, viewer, language
        self.player = PlayerSession(table, viewer, language)
        self._cached_for: object = None
        self._perspectives: dict[Viewer, Perspective] = {}
        self._planners: dict[str, Planner] = {}

    @property
    def viewer(self) -> Viewer:
        return self._viewer

    @property
    def is_gm(self) -> bool:
        return self._viewer == GM

    @property
    def rules(self) -> Ruleset:
        return self._table.fight(self._viewer).rules

    # What the viewer sees

    @property
    def revision(self) -> int:
        return self._table.revision(self._viewer)

    @property
    def view(self) -> View:
        return self._table.view(self._viewer)

    @property
    def map(self) -> Drawing | None:
        return self._table.map(self._viewer)

    @property
    def paused(self) -> bool:
        return self._table.paused

    @property
    def rolling_initiative(self) -> bool:
        return self._table.rolling_initiative

    @property
    def perspective(self) -> Perspective:
        """The present state for drawing. It is the same object until the fight changes."""
        self._drop_outdated()
        if (viewer := self._viewer) not in self._perspectives:
            fight = self._table.fight(viewer)
            self._perspectives[viewer] = Perspective(fight, viewer, self._language, self.view, self.map)
        return self._perspectives[viewer]

    def perspective_of(self, id: str) -> Perspective:
        """Returns the present state through the eyes of any one creature. Only the GM may ask."""
        require_gm(self._viewer)
        self._drop_outdated()
        if (viewer := seat(id)) not in self._perspectives:
            self._perspectives[viewer] = Perspective(self._table.fight(GM), viewer, self._language)
        return self._perspectives[viewer]

    def last_paths(self) -> dict[str, tuple[str, ...]]:
        """Returns the squares through which each own creature has just come. Another's way may not have been seen."""
        viewer, fight = self._viewer, self._table.fight(self._viewer)
        return {
            event.who: tuple(map(square_name, event.path[:-1]))
            for event in self._table.last_report(viewer).events
            if isinstance(event, Moved)
            and event.path
            and event.who in fight.creatures
            and viewer.holds(fight, event.who)
            and event.path[-1] == fight.creatures[event.who].at
        }

    def story(self, steps: int | None = 40) -> list[Passage]:
        """Returns the last so many steps that the viewer witnessed, oldest first."""
        return self._table.story(self._viewer, self._language, steps)

    @property
    def previous_evening(self) -> Evening | None:
        """The latest evening that is over. Unlike `story_of_last_time`, it is cheap to ask for."""
        return self._table.previous_evening

    def story_of_last_time(self) -> list[Passage]:
        """Returns all that the viewer witnessed on the previous evening."""
        evening = self.previous_evening
        return [] if evening is None else self._table.story_of_evening(self._viewer, self._language, evening)

    def recap_of_last_time(self) -> list[Line]:
        """Returns the same in brief."""
        evening = self.previous_evening
        return [] if evening is None else self._table.recap(self._viewer, self._language, evening)

    @property
    def handouts(self) -> list[Handout | None]:
        """What the GM is showing this viewer, the latest last. None stands for the story of last time."""
        return self._table.showing.to(self._viewer)

    def blows_since(self, revision: int) -> list[Blow]:
        """Returns the attacks and the damage that the viewer has seen after that revision."""
        return self._table.blows_since(self._viewer, revision)

    def latest_rolls(self) -> list[Line]:
        return self._table.latest_rolls(self._viewer, self._language)

    # Commands

    def planner(self, who: str) -> Planner:
        """Returns a creature's offers, aims and previews. It is the same object until the fight changes."""
        self._drop_outdated()
        if who not in self._planners:
            odds = self.is_gm or self._table.preferences.players_see_odds
            self._planners[who] = planner_for(self._table.known(self._viewer, who), self._language, odds)
        return self._planners[who]

    @property
    def question(self) -> Asked | None:
        """The open question, if it is the viewer's to answer."""
        return self._table.asked(self._viewer, self._language)

    @property
    def under_way(self) -> Command | None:
        """A seat's own command, while it waits for anyone's answer."""
        return self._table.under_way(self._viewer)

    @property
    def proposals(self) -> tuple[Proposal, ...]:
        return self._table.proposals(self._viewer)

    def is_proposal(self, command: Command) -> bool:
        """Returns whether a command would wait for the GM's approval."""
        return self._table.is_proposal(self._viewer, command)

    def was_declined(self, who: str) -> bool:
        """Returns whether the GM turned down the creature's latest proposal, and it has done nothing since."""
        self._require_own(who)
        return self._table.was_declined(who)

    def send(self, command: Command, revision: int | None = None) -> None:
        """Gives a command. Raises `Refusal` or `TableError`; `Stale` if the viewer is no longer at that revision."""
        self._table.do(self._viewer, command, revision)

    def answer(self, id: str, value: object) -> None:
        """Answers a question or a proposal. A player withdraws their own proposal with False."""
        self._table.answer(self._viewer, id, value)

    def pause(self) -> None:
        self._table.pause()

    # A player's seat and settings

    def seat_of(self, who: str) -> Seat:
        """Returns the seat from which a player's character or its companion is played."""
        self._require_own(who)
        seats = self._table.seats
        owner = (seats.viewer_of(who) or self._viewer).creatures[0]
        return next(one for one in seats.all() if one.id == owner)

    def hand_to_gm(self, hero: str, away: bool = True) -> None:
        self._table.seats.hand_to_gm(self._viewer, hero, away)

    def request_undo(self, hero: str, asking: bool = True) -> None:
        self._table.seats.request_undo(self._viewer, hero, asking)

    @property
    def may_choose_real_dice(self) -> bool:
        return self.is_gm or self._table.preferences.seats_give_dice

    def rolls_real_dice(self, who: str) -> bool:
        self._require_own(who)
        return self._table.preferences.rolls_real_dice(self._table.fight(self._viewer), who)

    def set_real_dice(self, hero: str, real: bool) -> None:
        self._table.set_real_dice(self._viewer, hero, real)

    def standing_answers(self, who: str) -> dict[str, Standing]:
        """Returns how each of the ruleset's decisions is answered for a creature, by the decision's id."""
        self._require_own(who)
        fight, preferences = self._table.fight(self._viewer), self._table.preferences
        return {
            id: preferences.standing_answer(fight, who, id) for id, one in fight.rules.decisions.items() if one.standing
        }

    def set_standing_answer(self, who: str, decision: str, answer: Standing) -> None:
        self._table.set_standing_answer(self._viewer, who, decision, answer)

    def _require_own(self, who: str) -> None:
        require_holder(self._viewer, self._table.fight(self._viewer), who)

    def _drop_outdated(self) -> None:
        state = self._table.fight(self._viewer), self._table.preferences.players_see_odds
        if state != self._cached_for:
            self._cached_for, self._perspectives, self._planners = state, {}, {}
