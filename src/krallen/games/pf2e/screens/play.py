"""What the GM's screen, the phones and the TV show of Pathfinder."""

from krallen.engine.command import Command
from krallen.games.pf2e.actions.basic import FreeCheck, Seek, TakeCover
from krallen.games.pf2e.actions.delay import DELAYING, Delay, Resume
from krallen.games.pf2e.actions.shield import TEMP_HP, RaiseShield
from krallen.games.pf2e.actions.strike import CalledStrike, Strike
from krallen.games.pf2e.checks import SAVE_NAMES, SKILL_NAMES
from krallen.games.pf2e.conditions.persistent import PERSISTENT, Persistent
from krallen.games.pf2e.damage import DAMAGE_TYPES
from krallen.games.pf2e.decisions import HEROIC_RECOVERY, REACTIVE_STRIKE, REROLL, SHIELD_BLOCK
from krallen.games.pf2e.hero_points import HERO_POINTS
from krallen.games.pf2e.screens import card, strike_options
from krallen.games.pf2e.screens.strike_options import Pf2eActionOptions, ReactiveStrikeForm
from krallen.games.pf2e.state import Pf2eCreature
from krallen.games.pf2e.unapplied import card_rows
from krallen.games.pf2e.wording import (
    REACTIONS,
)
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.drinking import Drink
from krallen.rules.actions.hiding import Hide, Sneak
from krallen.rules.actions.moving import Move, Step
from krallen.rules.actions.smuggling import Conceal, Retrieve, Search
from krallen.rules.actions.tasks import Work
from krallen.rules.paths import Walk
from krallen.views import Asked, CreatureView
from krallen.views.offers import Offer
from krallen.views.planner import Planner
from krallen.web.play.game_screens import (
    CheckButton,
    CheckFields,
    Counter,
    DecisionLabels,
    PlayScreens,
    Row,
    Shortlist,
    Stance,
)
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

_SKILLS, _SAVES = Text("Skills", "Fertigkeiten"), Text("Saves", "Rettungswürfe")
_TEMP_HP = Text("Temporary HP", "Temporäre TP")
_GO_FIRST = Text("Damage takes these first.", "Schaden nimmt zuerst diese.")
_WITH_TEMP_HP = Text("{health}, and {n} temporary", "{health}, dazu {n} temporäre")


class Pf2eScreens(PlayScreens[Pf2eCreature]):
    gm_bar = Shortlist(
        ("attack", UseAbility, RaiseShield, Walk, Step, UseDoor, Hide, TakeCover, Work, Drink),
        (Move, Hide, Sneak, Seek, UseDoor, Work, Retrieve, Conceal, Search, FreeCheck, Speak),
    )
    phone_dock = Shortlist(("attack", Walk, RaiseShield, Seek), (UseDoor, Work, Seek, FreeCheck, Speak))
    icons = {**PlayScreens.icons, Seek: "search", Delay: "hourglass_empty", Resume: "play_arrow"}

    reactions = {CalledStrike: REACTIONS["reactive_strike"], Resume: Text("Step in", "Einsteigen")}

    options_type = Pf2eActionOptions
    attack_fields = staticmethod(strike_options.attack_fields)

    decisions = {
        REACTIVE_STRIKE.id: DecisionLabels(
            Text("Makes Reactive Strikes", "Führt Reaktive Schläge"),
            Text("Make Reactive Strikes", "Reaktive Schläge führen"),
        ),
        SHIELD_BLOCK.id: DecisionLabels(
            Text("Blocks with a raised shield", "Blockt mit erhobenem Schild"),
            Text("Block with my raised shield", "Mit erhobenem Schild blocken"),
        ),
        REROLL.id: DecisionLabels(
            Text("Spends a hero point to roll again", "Würfelt für einen Heldenpunkt neu"),
            Text("Spend a hero point to roll again", "Für einen Heldenpunkt neu würfeln"),
        ),
        HEROIC_RECOVERY.id: DecisionLabels(
            Text("Spends all hero points to stop dying", "Gibt alle Heldenpunkte gegen das Sterben"),
            Text("Spend all hero points to stop dying", "Alle Heldenpunkte gegen das Sterben geben"),
        ),
    }
    bad_news_label = Text(
        "A hero's fall or death reaches me first, to confirm or soften it",
        "Stürzt ein Held sterbend oder stirbt er, sehe ich es zuerst und kann es bestätigen oder mildern",
    )

    damage_types = DAMAGE_TYPES
    damaging_conditions = (PERSISTENT,)
    escapable_conditions = ("immobilised", "grabbed", "restrained")
    key_numbers = staticmethod(card.key_numbers)

    skills = SKILL_NAMES | SAVE_NAMES
    check_fields = CheckFields(
        Text("another one", "eine andere"), Text("Modifier", "Modifikator"), Text("DC", "SG"), usual_difficulty=15
    )

    def is_attack(self, offer: Offer) -> bool:
        return isinstance(offer.choice.command, Strike)

    def is_unlikely(self, planner: Planner, offer: Offer, on_phone: bool) -> bool:
        return isinstance(offer.choice.command, Work) and not planner.me.hero

    def has_reaction(self, creature: Pf2eCreature, kind: type[Command]) -> bool:
        if kind is Resume:
            return creature.delaying
        return "reactive_strike" in creature.sheet.reactions and not creature.delaying

    def skills_of(self, creature: Pf2eCreature) -> tuple[str, ...]:
        return tuple(creature.sheet.skills)

    def check_buttons(self, creature: Pf2eCreature) -> list[CheckButton]:
        skills = dict.fromkeys(("perception", "stealth", *creature.sheet.skills, *SKILL_NAMES))
        return [
            CheckButton(heading, *card.bonus_of(creature, id), FreeCheck(who=creature.id, skill=id))
            for heading, ids in ((_SAVES, tuple(SAVE_NAMES)), (_SKILLS, tuple(skills)))
            for id in ids
        ]

    def is_asked(self, creature: Pf2eCreature, decision: str) -> bool:
        if decision in (REROLL.id, HEROIC_RECOVERY.id):
            return HERO_POINTS in creature.resources and (decision == REROLL.id or creature.stats.can_die)
        return ("reactive_strike" if decision == REACTIVE_STRIKE.id else decision) in creature.sheet.reactions

    def decision_form(self, page: Page, session: PageSession, asked: Asked) -> ReactiveStrikeForm | None:
        return ReactiveStrikeForm(page, session, asked) if asked.kind == REACTIVE_STRIKE.id else None

    def stances(self, creature: CreatureView) -> list[Stance]:
        stances = [Stance("🧱", Text("Taking cover", "In Deckung"), TakeCover)] if creature.taking_cover else []
        if DELAYING.of(creature):
            stances.append(Stance("⏸️", Text("Delaying", "Wartet ab"), Delay))
        if points := TEMP_HP.of(creature):
            stances.append(Stance("💛", _TEMP_HP, _GO_FIRST, points))
        return stances

    def counters(self, creature: Pf2eCreature) -> list[Counter]:
        counters, shield = [Counter("temp_hp", _TEMP_HP, creature.temp_hp, 9999)], creature.sheet.shield
        if shield is not None and shield.hp is not None:
            counters.append(Counter("shield_hp", Text("Shield HP", "Schild-TP"), creature.shield_hp or 0, shield.hp))
        return counters

    def health(self, creature: Pf2eCreature) -> Text:
        health = super().health(creature)
        return _WITH_TEMP_HP.fill(health=health, n=creature.temp_hp) if creature.temp_hp else health

    def gear(self, creature: Pf2eCreature) -> list[Row]:
        held = creature.conditions.get(PERSISTENT)
        lasting = [(Persistent.name, self.damage_in_words(held.damage))] if held and held.damage else []
        return [*lasting, *card.gear(creature)]

    def traits(self, creature: Pf2eCreature) -> list[Row]:
        return [*card.skills_and_defences(creature), *card_rows(creature.sheet)]


SCREENS = Pf2eScreens()
