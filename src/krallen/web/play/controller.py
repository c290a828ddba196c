"""Playing one creature, for the GM and a phone alike: choose an offer, aim it, preview it, send it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import structs
from nicegui import ui

from krallen.board import column, footprint, parse_square, row, square_name
from krallen.engine.command import Command
from krallen.engine.terms import DIAGONAL_HEADINGS, FIGHTING, HEADINGS
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.abilities.areas import heading_towards
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.handing import Take
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Move
from krallen.rules.actions.unlocking import Unlock
from krallen.rules.furnishing_views import CONTAINERS
from krallen.rules.offers import aimed
from krallen.rules.paths import Walk
from krallen.rules.targeting import AnyAttack
from krallen.views import GM
from krallen.views.offers import Offer, Reach, Refused
from krallen.views.planner import Planner
from krallen.views.previews import Preview
from krallen.web.components import Spot
from krallen.web.components.map_parts import Shade
from krallen.web.play.ability_aim import AbilityAim
from krallen.web.play.action_options import ActionOptions
from krallen.web.play.game_screens import screens_of
from krallen.web.play.sending import DrawnRevision, send
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

_DOOR = Text("Door", "Tür")
_TICK_SOMEONE = Text("Tick whom it is to reach.", "Hake an, wen es treffen soll.")


class Intent(NamedTuple):
    """A complete command, with what it would do."""

    command: Command
    title: str
    preview: Preview
    square: str | None = None
    """Where it is aimed."""
    target: str | None = None


class Controller:
    """`on_change` is called when the choice or an option has changed, but not by `refresh` or `take`.

    It has no widgets, and decides no rule.
    """

    def __init__(self, page: Page, session: PageSession, on_change: Callable[[], object]) -> None:
        self.page, self.session, self.on_change = page, session, on_change
        self.who: str | None = None
        self._chosen: Offer | None = None
        self.ability: AbilityAim | None = None
        """While the chosen offer is an ability."""
        self.waypoints: tuple[str, ...] = ()
        """The squares that the next Move or Sneak is to pass through."""
        self.screens = screens_of(session.game.rules)
        self.options = self.screens.options_type()
        self.last_target: str | None = None
        self._made_for: object = None
        self._waypoints_from: object = None
        page.use_stylesheet("play.css")
        page.use_stylesheet("things.css")
        page.use_stylesheet("abilities_in_play.css")
        with ui.context.client.content:
            self._drawn = DrawnRevision(session.game.revision)

    @property
    def planner(self) -> Planner:
        return self.session.game.planner(self.who or "")

    @property
    def is_gm(self) -> bool:
        return self.session.viewer == GM

    @property
    def chosen(self) -> Offer | None:
        """The offer that waits for its aim. Choosing another kind of action drops the unsent note."""
        return self._chosen

    @chosen.setter
    def chosen(self, offer: Offer | None) -> None:
        before, after = (one and type(one.choice.command) for one in (self._chosen, offer))
        if before not in (None, after):
            self.options.drop_note()
        if offer is not None and not isinstance(offer.choice.command, Walk):
            self.waypoints = ()
        if offer is None or self._chosen is None or offer.choice != self._chosen.choice:
            self.ability = self._aim_of(offer)
        elif self.ability is not None and (anew := self._aim_of(offer)) and anew.written != self.ability.written:
            self.ability = anew
        self._chosen = offer

    def _aim_of(self, offer: Offer | None) -> AbilityAim | None:
        command = offer and offer.choice.command
        return AbilityAim(self.planner, command) if isinstance(command, UseAbility) else None

    @property
    def offers(self) -> list[Offer]:
        return self.planner.offers if self.who else []

    def take(self, who: str | None) -> None:
        """Plays this creature from now on."""
        if who != self.who:
            self.who, self.chosen, self.last_target = who, None, None
            self.options = self.screens.options_type(route=self.options.route)
        self.refresh()

    def refresh(self) -> None:
        game = self.session.game
        self._drawn.show(game.revision)
        if self.who not in game.perspective.own:
            self.who = None
        if self._made_for != (planner := self.who and self.planner):
            self._made_for = planner
            start = self.who and (self.who, self.planner.me.at, game.view.turn)
            if start != self._waypoints_from:
                self._waypoints_from, self.waypoints = start, ()
            if self.who is not None:
                self.options.fit(self.planner)
            if self.chosen is not None:
                same = (offer for offer in self.offers if offer.choice == self.chosen.choice and not offer.refused)
                self.chosen = next(same, None)

    # Choosing

    def choose(self, offer: Offer) -> None:
        """Carries out an offer that needs no aim. Another waits for its aim, or stops waiting if it did."""
        if not self.waits(offer):
            self.chosen = None
            self.perform(self.intent_of(offer))
        else:
            self.chosen = None if offer == self.chosen else offer
            self.on_change()

    def waits(self, offer: Offer) -> bool:
        """Returns whether an offer waits for an aim, or for a look at its area or its boosts."""
        return offer.choice.aim is not None or bool((aim := self._aim_of(offer)) and aim.needs_a_look)

    @property
    def ticking(self) -> bool:
        """Whether a click on a creature ticks it as one of several targets."""
        return self.ability is not None and self.ability.ticking

    def tickable(self) -> dict[str, str]:
        """Returns the names of those who can be ticked, by id."""
        ability, offer = self.ability, self.chosen
        return ability.candidates(self.planner, offer.choice) if ability and ability.ticking and offer else {}

    def tick(self, id: str) -> None:
        if self.ability is not None and (id in self.ability.ticked or id in self.tickable()):
            self.ability.toggle(id)
            self.on_change()

    @property
    def ready(self) -> Intent | None:
        """The chosen ability, if it needs no click on the map and only waits for its confirmation."""
        offer, ability = self.chosen, self.ability
        if offer is None or ability is None or (offer.choice.aim is not None and not ability.ticking):
            return None
        intent = self.intent_of(offer)
        if ability.ticking and not ability.ticked and not intent.preview.refused:
            refused = Refused("not_possible", self.page.say(_TICK_SOMEONE), forceable=False)
            return intent._replace(preview=Preview(refused))
        return intent

    def cancel(self) -> None:
        self.chosen, self.waypoints = None, ()
        self.options.drop_note()
        self.on_change()

    @property
    def attacks(self) -> list[Offer]:
        return [offer for offer in self.offers if self.screens.is_attack(offer)]

    @property
    def sneaks(self) -> bool:
        """Whether walking would give it away: it has hidden itself, or the GM knows that it lies in wait."""
        return self.planner.hiding

    @property
    def walk(self) -> Offer | None:
        """What a click on a square does while nothing is chosen."""
        kind = Sneak if self.who and self.sneaks else Move
        return next((offer for offer in self.offers if isinstance(offer.choice.command, kind)), None)

    def other_way(self, intent: Intent) -> Offer | None:
        """Returns the Sneak to offer beside a Move, or the Move beside a Sneak. It depends on no secret."""
        walk = intent.command
        if not isinstance(walk, Walk) or not self.planner.stealth:
            return None
        other = (Sneak if isinstance(walk, Move) else Move)(who=walk.who, by=walk.by)
        return next((offer for offer in self.offers if offer.choice.command == other and not offer.refused), None)

    # Waypoints

    @property
    def walking(self) -> bool:
        """Whether a click on a square would be a Move or a Sneak."""
        offer = self.chosen or self.walk
        return offer is not None and offer.choice.aim == "to" and isinstance(offer.choice.command, Walk)

    def toggle_waypoint(self, square: str) -> None:
        """Adds a waypoint, if a known way leads there, or takes it away again."""
        offer = self.chosen or self.walk
        if square in self.waypoints:
            self.waypoints = tuple(at for at in self.waypoints if at != square)
        elif offer is not None and self.walking and isinstance(walk := offer.choice.command, Walk):
            self.waypoints += (square,) * self.planner.knows_way(walk, square, self.waypoints)
        self.on_change()

    # Aiming

    def reach(self, offer: Offer) -> Reach:
        return self.planner.reach(self.ability.boosted(offer.choice) if self.ability else offer.choice, self.waypoints)

    def targets(self, offer: Offer | None = None) -> list[str]:
        """Returns whom to suggest as targets of an offer: by default the chosen one, or else any plain attack.

        The rules let one strike a friend or heal a foe, and a click on them still does.
        """
        if offer is None and self.ability is not None and self.ability.ticking:
            return [id for id in self.ability.ticked if id in self.session.game.view.creatures]
        offer = offer or self.chosen
        if self.who is None or (offer.choice.aim != "target" if offer else not self.planner.round):
            return []
        planner, creatures = self.planner, self.session.game.view.creatures
        harms = self.screens.harms(planner, offer) if offer else True
        within = dict.fromkeys(id for one in ([offer] if offer else self.attacks) for id in self.reach(one).aims)
        if harms:
            return [id for id in planner.enemies if id in within]
        return [id for id in within if harms is None or creatures[id].side == planner.me.side]

    def shades(self, target: str | None = None) -> dict[Shade, list[str]]:
        """Returns how to shade the map: where the creature can go, and its targets or only this one."""
        if self.who is None or not self.planner.has_map:
            return {}
        marked = (self.session.game.view.creatures[id] for id in ([target] if target else self.targets()))
        bodies = (footprint(at, one.size or 1) for one in marked if (at := parse_square(one.at or "")) is not None)
        shades: dict[Shade, list[str]] = {"target": [square_name(at) for body in bodies for at in body]}
        offer = self.chosen or self.walk
        if offer is None or offer.refused:
            return shades
        if offer.choice.aim == "to":
            aims, risky, screened = self.reach(offer)
            shades["reach"] = [at for at in aims if at not in risky and at not in screened]
            shades |= {"risky": list(risky), "cover": list(screened)}
        elif offer.choice.aim == "direction" and not isinstance(offer.choice.command, UseAbility):
            runs = [self.preview(aimed(offer.choice, way)) for way in self.reach(offer).aims]
            shades["reach"] = [at for run in runs if not run.provokes for at in run.path]
            shades["risky"] = [at for run in runs if run.provokes for at in run.path]
        return shades

    def intent_at(self, spot: Spot) -> Intent | None:
        """Returns what a click there would do. With nothing chosen: loot, open, attack, or go to a square."""
        if self.who is None or not self.planner.has_map:
            return None
        offer = self.chosen
        if offer is None:
            return self._plain_intent(spot)
        if self.ticking or offer.choice.aim is None:
            return None
        if offer.choice.aim == "direction":
            turn = self._point_towards if isinstance(offer.choice.command, UseAbility) else self._run_towards
            return turn(offer, spot.square)
        if offer.choice.aim != "target":
            return self.intent_of(offer, spot.square)
        if self.options.at_square and isinstance(offer.choice.command, AnyAttack):
            return self._at_square(offer, spot.square)
        return self.intent_on(spot.token) if spot.token else None

    def intent_on(self, id: str) -> Intent | None:
        """Returns the chosen offer aimed at a creature, or else, in a fight, the first attack that reaches it."""
        if self.who is None or id not in self.session.game.view.creatures:
            return None
        if self.chosen is not None:
            return self.intent_of(self.chosen, id) if self.chosen.choice.aim == "target" else None
        if not self.planner.round or id not in self.planner.enemies:
            return None
        able = (offer for offer in self.attacks if id in self.reach(offer).aims)
        offer = next(able, next(iter(self.attacks), None))
        return offer and self.intent_of(offer, id)

    def intent_of(self, offer: Offer, at: str | None = None) -> Intent:
        """Returns an offer, aimed at a creature's id, a square or a direction if it needs that."""
        command = self.completed(offer.choice.command if at is None else aimed(offer.choice, at))
        title, square, target = offer.label, at if offer.choice.aim in ("to", "square") else None, None
        if offer.choice.aim == "target" and at is not None:
            seen = self.session.game.view.creatures[at]
            title, square, target = f"{title} → {seen.name}", seen.at or None, at
        elif square:
            title = f"{title} → {square}"
        return Intent(command, title, self.preview(command), square, target)

    def intent_for(self, command: Command) -> Intent:
        """Returns the intent of a command that is complete already, such as a bot's."""
        preview, view = self.preview(command), self.session.game.view
        title = self.page.say(self.planner.rules.actions[type(command)].name)
        target = view.creatures.get(id := getattr(command, "target", None) or "")
        square = preview.path[-1] if preview.path else (target and target.at) or getattr(command, "square", None)
        if aim := target.name if target else square:
            title = f"{title} → {aim}"
        return Intent(command, title, preview, square, id or None)

    def completed(self, command: Command, options: ActionOptions | None = None) -> Command:
        """Returns the command with the options that are set, or with these. A walk gets its best path."""
        options, planner = options or self.options, self.planner
        command = options.applied(planner, command)
        if isinstance(command, UseAbility) and self.ability is not None and self.ability.id == command.ability:
            command = self.ability.applied(command)
        if isinstance(command, Walk) and not planner.round:
            command = structs.replace(command, route=options.route or isinstance(command, Move))
        return planner.routed(command, self.waypoints) if isinstance(command, Walk) else command

    def preview(self, command: Command) -> Preview:
        return self.planner.preview(command)

    def _plain_intent(self, spot: Spot) -> Intent | None:
        if (looting := self._unlock_or_loot(spot)) is not None:
            return looting
        view, drawing = self.session.game.view, self.session.game.map
        door = next((door for door in drawing.doors if door.id == spot.door), None) if drawing else None
        if door is not None and not (door.open and door.square):
            command = UseDoor(who=self.who, id=door.id)
            label = next((one.label for one in self.offers if one.choice.command == command), self.page.say(_DOOR))
            completed = self.completed(command)
            return Intent(completed, label, self.preview(completed), spot.square)
        if self.options.at_square and self.attacks:
            return self._at_square(self.attacks[0], spot.square)
        if spot.token in view.creatures and view.creatures[spot.token].status == FIGHTING:
            return self.intent_on(spot.token)
        return self.walk and self.intent_of(self.walk, spot.square)

    def _unlock_or_loot(self, spot: Spot) -> Intent | None:
        """Returns the allowed offer to unlock what is at a spot, or else, while exploring, to take all from it."""
        chests = (id for id, it in (CONTAINERS.of(self.session.game.view) or {}).items() if it.at == spot.square)
        chest, wanted = None if spot.token else next(chests, None), list[Command]()
        if lockable := spot.door or chest:
            wanted.append(Unlock(who=self.who, id=lockable))
        if (spot.token or chest) and not self.planner.round:
            wanted.append(Take(who=self.who, target=spot.token, container=chest))
        for offer in self.offers if wanted else ():
            if offer.choice.command in wanted and not offer.refused:
                title = (
                    f"{offer.label} ({offer.explains})"
                    if offer.choice.explains and not (self.is_gm and chest)
                    else offer.label
                )
                return self.intent_of(offer)._replace(title=title, square=spot.square)
        return None

    def _at_square(self, offer: Offer, square: str) -> Intent:
        return self.intent_of(offer._replace(choice=offer.choice._replace(aim="square")), square)

    def _point_towards(self, offer: Offer, square: str) -> Intent | None:
        """Aims a cone or a line in the one of eight directions that comes closest to the square."""
        me, there = self.planner.me, parse_square(square)
        if there is None or (way := heading_towards(me.at, me.size, there)) is None:
            return None
        title = f"{offer.label} → {self.page.say((HEADINGS | DIAGONAL_HEADINGS)[way])}"
        return self.intent_of(offer, way)._replace(title=title, square=square)

    def _run_towards(self, offer: Offer, square: str) -> Intent | None:
        """Aims along the axis on which the square lies farther off, and no farther than to it."""
        me, there = self.planner.me, parse_square(square)
        if there is None or there in footprint(me.at, me.size):
            return None
        across, down = column(there) - column(me.at), row(there) - row(me.at)
        gaps = {"east": across - me.size + 1, "west": -across, "south": down - me.size + 1, "north": -down}
        way = max(gaps, key=gaps.__getitem__)
        command = self.completed(structs.replace(aimed(offer.choice, way), squares=gaps[way]))
        preview = self.preview(command)
        return Intent(command, offer.label, preview, preview.path[-1] if preview.path else square)

    # Sending

    def perform(self, intent: Intent) -> bool:
        """Sends it for the revision that the browser has drawn. Returns whether it was taken."""
        self.last_target = intent.target or self.last_target
        return send(self.page, self.session, intent.command, self._drawn.revision, partial(self._done, intent))

    def send(self, command: Command) -> bool:
        """Sends a command, and leaves the choice and the options as they are."""
        return send(self.page, self.session, command, self._drawn.revision)

    def _done(self, intent: Intent) -> None:
        self.chosen, self.waypoints = None, ()
        self.options.use_up(intent.command, bool(intent.preview.rolls or intent.preview.refused))
        self.refresh()
        self.on_change()
