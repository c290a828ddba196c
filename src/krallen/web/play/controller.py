"""Playing one creature: choose an offer, aim it, preview it, send it. It has no widgets, and decides no rule."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import structs
from nicegui import ui

from krallen.board import column, footprint, parse_square, row, square_name
from krallen.engine.command import Command
from krallen.engine.known import Known
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.actions.attack import Attack, pool_to_split
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Move
from krallen.rules.offers import aimed
from krallen.rules.paths import Walk
from krallen.rules.routes import Routes
from krallen.rules.targeting import AnyAttack
from krallen.views import GM
from krallen.views.offers import Offer, Reach, dice_to_lend, offers_for, reach_of
from krallen.views.previews import Preview, preview_of
from krallen.web.components import Spot
from krallen.web.components.map_parts import Shade
from krallen.web.play.action_options import POOLS, Pool, Wishes
from krallen.web.play.sending import Drawn, send
from krallen.web.session import Session
from krallen.web.shell import Page
from krallen.words import Text

_DOOR = Text("Door", "Tür")


class Intent(NamedTuple):
    """A complete command, with what it would do."""

    command: Command
    title: str
    preview: Preview
    square: str | None = None
    """Where it is aimed."""
    target: str | None = None


class Controller:
    """`on_change` is called when the choice or a wish has changed, but not by `refresh` or `take`."""

    def __init__(self, page: Page, session: Session, on_change: Callable[[], object]) -> None:
        self.page, self.session, self.on_change = page, session, on_change
        self.who: str | None = None
        self._chosen: Offer | None = None
        self.waypoints: tuple[str, ...] = ()
        """The squares that the next Move or Sneak is to pass through."""
        self.wishes = Wishes()
        self.last_target: str | None = None
        self._made_for: object = None
        self._offers: list[Offer] | None = None
        self._reaches: dict[object, Reach] = {}
        self._routes: dict[object, Routes] = {}
        self._waypoints_from: object = None
        page.use_stylesheet("play.css")
        with ui.context.client.content:
            self._drawn = Drawn(session.table.revision(session.viewer))

    @property
    def known(self) -> Known:
        return self.session.table.known(self.session.viewer, self.who or "")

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
            self.wishes.drop_note()
        if offer is not None and not isinstance(offer.choice.command, Walk):
            self.waypoints = ()
        self._chosen = offer

    @property
    def offers(self) -> list[Offer]:
        """Made only when they are asked for, since most phones are waiting for their turn."""
        if self._offers is None:
            self._offers = offers_for(self.known, self.page.language) if self.who else []
        return self._offers

    @property
    def lendable(self) -> dict[Pool, int]:
        """How many dice of each shared pool may go into a roll."""
        return dict(zip(POOLS, dice_to_lend(self.known), strict=True))

    def take(self, who: str | None) -> None:
        """Play this creature from now on."""
        if who != self.who:
            self.who, self.chosen, self.last_target = who, None, None
            self.wishes = Wishes(route=self.wishes.route)
        self.refresh()

    def refresh(self) -> None:
        table, viewer = self.session.table, self.session.viewer
        fight, revision = table.fight(viewer), table.revision(viewer)
        self._drawn.show(revision)
        if self.who is not None and not (self.who in fight.creatures and viewer.holds(fight, self.who)):
            self.who = None
        if self._made_for != (fight, self.who):
            self._made_for, self._offers, self._reaches, self._routes = (fight, self.who), None, {}, {}
            start = self.who and (self.who, self.known.me.at, fight.turn)
            if start != self._waypoints_from:
                self._waypoints_from, self.waypoints = start, ()
            if self.who is not None:
                self.wishes.keep_within(self.lendable, [enemy.id for enemy in self.known.enemies()])
            if self.chosen is not None:
                same = (offer for offer in self.offers if offer.choice == self.chosen.choice and not offer.refused)
                self.chosen = next(same, None)

    # Choosing

    def choose(self, offer: Offer) -> None:
        """Carries out an offer that needs no aim. Another waits for its aim, or stops waiting if it did."""
        if offer.choice.aim is None:
            self.chosen = None
            self.perform(self.intent_of(offer))
        else:
            self.chosen = None if offer == self.chosen else offer
            self.on_change()

    def cancel(self) -> None:
        self.chosen, self.waypoints = None, ()
        self.wishes.drop_note()
        self.on_change()

    @property
    def attacks(self) -> list[Offer]:
        return [offer for offer in self.offers if isinstance(offer.choice.command, Attack)]

    @property
    def sneaks(self) -> bool:
        """Whether walking would give it away: it has hidden itself, or the GM knows that it lies in wait."""
        me, waits = self.known.me, self.is_gm and self.known.stealth
        hidden = (secret.hiding and not secret.pinned for secret in me.secrets.values())
        return me.lurking or (waits and not me.invisible and any(hidden))

    @property
    def walk(self) -> Offer | None:
        """What a click on a square does while nothing is chosen."""
        kind = Sneak if self.who and self.sneaks else Move
        return next((offer for offer in self.offers if isinstance(offer.choice.command, kind)), None)

    def other_way(self, intent: Intent) -> Offer | None:
        """The Sneak to offer beside a Move, or the Move beside a Sneak. It depends on no secret."""
        walk = intent.command
        if not isinstance(walk, Walk) or not self.known.stealth:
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
            routes, at = self._routes_of(walk), parse_square(square)
            if routes is not None and at is not None and routes.shortest(at):
                self.waypoints += (square,)
        self.on_change()

    def _routes_of(self, walk: Walk) -> Routes | None:
        known, key = self.known, (type(walk), walk.by, self.waypoints)
        if known.board is not None and key not in self._routes:
            stops = tuple(at for name in self.waypoints if (at := parse_square(name)) is not None)
            self._routes[key] = Routes(known, known.board, type(walk)(who=walk.who, by=walk.by), stops)
        return self._routes.get(key)

    # Aiming

    def reach(self, offer: Offer) -> Reach:
        key = self.offers.index(offer), self.waypoints
        if key not in self._reaches:
            reach = reach_of(self.known, offer.choice) if offer.choice.aim else Reach((), (), ())
            routes = self._routes_of(walk) if isinstance(walk := offer.choice.command, Walk) else None
            self._reaches[key] = reach if routes is None else self._reach_by(routes, reach)
        return self._reaches[key]

    def _reach_by(self, routes: Routes, reach: Reach) -> Reach:
        """What the shortest paths reach, corrected for the paths that a click would send."""
        square, (aims, risky, screened) = self.known.square, reach
        if self.waypoints:
            aims = risky = tuple(at for at in aims if routes.leads_to(square(at)))
        risky = tuple(at for at in risky if not routes.leads_to(square(at), safely=True))
        return Reach(aims, risky, tuple(at for at in screened if at in aims))

    def targets(self) -> list[str]:
        """Whom the chosen offer, or else a plain attack, can be aimed at. An attack lists only enemies."""
        chosen = self.chosen
        if self.who is None or (chosen.choice.aim != "target" if chosen else not self.known.round):
            return []
        if chosen is not None and not isinstance(chosen.choice.command, AnyAttack):
            return list(self.reach(chosen).aims)
        within = {id for offer in ([chosen] if chosen else self.attacks) for id in self.reach(offer).aims}
        return [enemy.id for enemy in self.known.enemies() if enemy.id in within]

    def shades(self) -> dict[Shade, list[str]]:
        if self.who is None or self.known.board is None:
            return {}
        creatures = self.known.fight.creatures
        bodies = (footprint(creatures[id].at, creatures[id].size) for id in self.targets())
        shades: dict[Shade, list[str]] = {"target": [square_name(at) for body in bodies for at in body]}
        offer = self.chosen or self.walk
        if offer is None or offer.refused:
            return shades
        if offer.choice.aim == "to":
            aims, risky, screened = self.reach(offer)
            shades["reach"] = [at for at in aims if at not in risky and at not in screened]
            shades |= {"risky": list(risky), "cover": list(screened)}
        elif offer.choice.aim == "direction":
            runs = [self.preview(aimed(offer.choice, way)) for way in self.reach(offer).aims]
            shades["reach"] = [at for run in runs if not run.provokes for at in run.path]
            shades["risky"] = [at for run in runs if run.provokes for at in run.path]
        return shades

    def intent_at(self, spot: Spot) -> Intent | None:
        """What a click there would do. With nothing chosen: open a door, attack an enemy, or go to a square."""
        if self.who is None or self.known.board is None:
            return None
        offer = self.chosen
        if offer is None:
            return self._plain_intent(spot)
        if offer.choice.aim == "direction":
            return self._run_towards(offer, spot.square)
        if offer.choice.aim != "target":
            return self.intent_of(offer, spot.square)
        if self.wishes.blow.at_square and isinstance(offer.choice.command, AnyAttack):
            return self._at_square(offer, spot.square)
        return self.intent_on(spot.token) if spot.token else None

    def intent_on(self, id: str) -> Intent | None:
        """The chosen offer aimed at a creature, or else, in a fight, an attack with the first weapon that can."""
        if self.who is None or id not in self.session.table.view(self.session.viewer).creatures:
            return None
        if self.chosen is not None:
            return self.intent_of(self.chosen, id) if self.chosen.choice.aim == "target" else None
        if not self.known.round or all(enemy.id != id for enemy in self.known.enemies()):
            return None
        able = (offer for offer in self.attacks if id in self.reach(offer).aims)
        offer = next(able, next(iter(self.attacks), None))
        return offer and self.intent_of(offer, id)

    def intent_of(self, offer: Offer, at: str | None = None) -> Intent:
        """An offer, aimed at a creature's id, a square or a direction if it needs that."""
        command = self.dressed(offer.choice.command if at is None else aimed(offer.choice, at))
        title, square, target = offer.label, at if offer.choice.aim in ("to", "square") else None, None
        if offer.choice.aim == "target" and at is not None:
            seen = self.session.table.view(self.session.viewer).creatures[at]
            title, square, target = f"{title} → {seen.name}", seen.at or None, at
        elif square:
            title = f"{title} → {square}"
        return Intent(command, title, self.preview(command), square, target)

    def intent_for(self, command: Command) -> Intent:
        """A command that is complete already, such as a bot's."""
        preview, view = self.preview(command), self.session.table.view(self.session.viewer)
        title = self.page.say(self.known.rules.actions[type(command)].name)
        target = view.creatures.get(id := getattr(command, "target", None) or "")
        square = preview.path[-1] if preview.path else (target and target.at) or getattr(command, "square", None)
        if aim := target.name if target else square:
            title = f"{title} → {aim}"
        return Intent(command, title, preview, square, id or None)

    def dressed(self, command: Command, wishes: Wishes | None = None) -> Command:
        """A command with the wishes that are set, or with these. A walk `to` a square gets its best path."""
        wishes, known, to_split = wishes or self.wishes, self.known, None
        if isinstance(command, Attack) and wishes.blow.first_share:
            to_split = pool_to_split(known, structs.replace(wishes.put_on(command), force=True))
        command = wishes.put_on(command, to_split)
        if isinstance(command, Walk) and not known.round:
            command = structs.replace(command, route=wishes.route or isinstance(command, Move))
        if isinstance(command, Walk) and command.path is None and (routes := self._routes_of(command)):
            return routes.routed(command)
        return command

    def preview(self, command: Command) -> Preview:
        odds = self.is_gm or self.session.table.preferences.players_see_odds
        return preview_of(self.known, command, self.page.language, odds)

    def _plain_intent(self, spot: Spot) -> Intent | None:
        view, drawing = self.session.table.view(self.session.viewer), self.session.table.map(self.session.viewer)
        door = next((door for door in drawing.doors if door.id == spot.door), None) if drawing else None
        if door is not None and not (door.open and door.square):
            command = UseDoor(who=self.who, id=door.id)
            label = next((one.label for one in self.offers if one.choice.command == command), self.page.say(_DOOR))
            dressed = self.dressed(command)
            return Intent(dressed, label, self.preview(dressed), spot.square)
        if self.wishes.blow.at_square and self.attacks:
            return self._at_square(self.attacks[0], spot.square)
        if spot.token in view.creatures and view.creatures[spot.token].status == FIGHTING:
            return self.intent_on(spot.token)
        return self.walk and self.intent_of(self.walk, spot.square)

    def _at_square(self, offer: Offer, square: str) -> Intent:
        return self.intent_of(offer._replace(choice=offer.choice._replace(aim="square")), square)

    def _run_towards(self, offer: Offer, square: str) -> Intent | None:
        """Along the axis on which the square lies farther off, and no farther than to it."""
        me, there = self.known.me, parse_square(square)
        if there is None or there in footprint(me.at, me.size):
            return None
        across, down = column(there) - column(me.at), row(there) - row(me.at)
        gaps = {"east": across - me.size + 1, "west": -across, "south": down - me.size + 1, "north": -down}
        way = max(gaps, key=gaps.__getitem__)
        command = self.dressed(structs.replace(aimed(offer.choice, way), squares=gaps[way]))
        preview = self.preview(command)
        return Intent(command, offer.label, preview, preview.path[-1] if preview.path else square)

    # Sending

    def perform(self, intent: Intent) -> bool:
        """Sends it for the revision that the browser has drawn, and says whether it was taken."""
        self.last_target = intent.target or self.last_target
        return send(self.page, self.session, intent.command, self._drawn.revision, partial(self._done, intent))

    def send(self, command: Command) -> bool:
        """A command that leaves the choice and the wishes as they are."""
        return send(self.page, self.session, command, self._drawn.revision)

    def _done(self, intent: Intent) -> None:
        self.chosen, self.waypoints = None, ()
        self.wishes.used_by(intent.command, bool(intent.preview.rolls or intent.preview.refused))
        self.refresh()
        self.on_change()
