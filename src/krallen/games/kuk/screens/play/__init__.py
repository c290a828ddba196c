"""What the GM's screen, the phones and the TV show of Krallen und Kräuter."""

from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.checks import FreeCheck
from krallen.games.kuk.actions.gear import Reload
from krallen.games.kuk.actions.opportunity import OpportunityAttack
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.actions.sprint import Sprint
from krallen.games.kuk.actions.tactics import Defend, LookAround
from krallen.games.kuk.attack_rolls import defence_of
from krallen.games.kuk.conditions.harms import DropProne
from krallen.games.kuk.decisions import GO_DOWN, OPPORTUNITY
from krallen.games.kuk.planner import KukPlanner
from krallen.games.kuk.screens.play import option_fields
from krallen.games.kuk.screens.play.opportunity import OpportunityForm
from krallen.games.kuk.screens.play.options import POOLS, KukActionOptions, lendable
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.games.kuk.state import DYING, KukCreature
from krallen.games.kuk.stats import UNARMED, WeaponStats, skill_name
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
from krallen.web.play.game_screens import CheckButton, Counter, DecisionLabels, PlayScreens, Row, Shortlist, Stance
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import LANGUAGES, Text

_WEAPON = Text("{dice} dice, damage {damage}", "{dice} Würfel, Schaden {damage}")
_RANGED = Text("{dice} dice, damage {damage}, range {n}", "{dice} Würfel, Schaden {damage}, Reichweite {n}")
_WOUNDED = Text("{health}, {n} of {all} wound boxes", "{health}, {n} von {all} Verletzungskästchen")
_IN_HAND = Text("✋ {weapon}", "✋ {weapon}")
_SKILLS, _ATTRIBUTES = Text("Skills", "Fertigkeiten"), Text("Attributes", "Attribute")
_COMMON_SKILLS = ("athletics", "perception", "hide", "sneak", "medicine", "lead", "self_control")
"""Anyone may be asked for these, trained or not."""


class KukScreens(PlayScreens[KukCreature, KukPlanner]):
    gm_bar = Shortlist(
        ("attack", Reload, Cast, UseAbility, Walk, Step, Defend, UseDoor, Work, Drink, Sprint, Hide),
        (Move, Hide, Sneak, UseDoor, Retrieve, Conceal, Work, Search, FreeCheck, Speak),
    )
    phone_dock = Shortlist(("attack", Cast, Walk, Defend, LookAround), (UseDoor, Work, LookAround, FreeCheck, Speak))
    icons = {
        **PlayScreens.icons,
        Sprint: "directions_run",
        LookAround: "visibility",
        Reload: "autorenew",
    }
    reactions = {OpportunityAttack: Text("Opportunity attack", "Gelegenheitsangriff")}

    options_type, pools = KukActionOptions, POOLS
    lendable = staticmethod(lendable)
    attack_fields = staticmethod(option_fields.attack_fields)
    other_fields = staticmethod(option_fields.other_fields)

    skills = SKILLS
    attributes = {str(id): name for id, name in ATTRIBUTES.items()}
    edges = {
        "advantage": Text("with advantage", "mit Vorteil"),
        "disadvantage": Text("with disadvantage", "mit Nachteil"),
    }
    initiative_has_difficulty = True
    ready_label = Text(
        "Everyone is ready, and defends until their first turn",
        "Alle sind bereit und verteidigen sich bis zu ihrem ersten Zug",
    )

    decisions = {
        OPPORTUNITY.id: DecisionLabels(
            Text("Takes opportunity attacks", "Nutzt Gelegenheitsangriffe"),
            Text("Take opportunity attacks", "Gelegenheitsangriffe nutzen"),
        ),
        GO_DOWN.id: DecisionLabels(
            Text("Goes down instead of being wounded further", "Geht zu Boden statt weiterer Verletzungen"),
            Text("When wounded, go down before more harm", "Verletzt zu Boden gehen, bevor mehr passiert"),
        ),
    }
    bad_news_label = Text(
        "A scar, a dying hero or a fall reaches me first, to confirm or soften it",
        "Eine Narbe, Lebensgefahr oder einen Absturz sehe ich zuerst und kann sie bestätigen oder mildern",
    )
    house_rules_hint = Text(
        "Krallen knows only the chapter on combat. Where that is silent, we had to assume something.",
        "Krallen kennt nur das Kampfkapitel. Wo es schweigt, mussten wir etwas annehmen.",
    )

    def is_attack(self, offer: Offer) -> bool:
        return isinstance(offer.choice.command, Attack)

    def is_unlikely(self, planner: KukPlanner, offer: Offer, on_phone: bool) -> bool:
        command = offer.choice.command
        if on_phone:
            return isinstance(command, DropProne)
        if isinstance(command, Attack):  # The last is the unarmed one.
            return offer in [one for one in planner.offers if self.is_attack(one)][1:][-1:]
        return isinstance(command, Work) and not planner.me.hero

    def harms(self, planner: KukPlanner, offer: Offer) -> bool | None:
        if not isinstance(command := offer.choice.command, Cast):
            return super().harms(planner, offer)
        return planner.spell_harms(command.spell)

    def skills_of(self, creature: KukCreature) -> tuple[str, ...]:
        return tuple(creature.sheet.skills)

    def check_buttons(self, creature: KukCreature) -> list[CheckButton]:
        who = creature.id
        skills = [
            CheckButton(_SKILLS, skill_name(id), str(creature.stats.pool(id).dice), FreeCheck(who=who, skill=id))
            for id in dict.fromkeys((*creature.sheet.skills, *_COMMON_SKILLS))
        ]
        return skills + [
            CheckButton(_ATTRIBUTES, ATTRIBUTES[id], str(dice), FreeCheck(who=who, attribute=id))
            for id, dice in creature.sheet.attributes.items()
        ]

    def is_asked(self, creature: KukCreature, decision: str) -> bool:
        return decision != GO_DOWN.id or creature.stats.wound_track

    def decision_form(self, page: Page, session: PageSession, asked: Asked) -> OpportunityForm | None:
        return OpportunityForm(page, session, asked) if asked.kind == OPPORTUNITY.id else None

    def stances(self, creature: CreatureView) -> list[Stance]:
        return [Stance("🛡️", Text("Defending", "Verteidigt sich"), Defend)] if creature.defending else []

    def wound_boxes(self, creature: CreatureView) -> tuple[int, int]:
        return creature.wounds or 0, DYING if creature.wound_track else 0

    def counters(self, creature: KukCreature) -> list[Counter]:
        wounds = Counter("wounds", Text("Wound boxes", "Verletzungen"), creature.wounds, DYING)
        return [wounds] if creature.stats.wound_track else []

    def health(self, creature: KukCreature) -> Text:
        health = super().health(creature)
        return _WOUNDED.fill(health=health, n=creature.wounds, all=DYING) if creature.wounds else health

    def key_numbers(self, creature: KukCreature) -> list[Row]:
        return [
            (Text("Defence", "Verteidigung"), str(defence_of(creature))),
            (Text("Armour", "Rüstung"), str(creature.sheet.armour)),
            (Text("Move", "Bewegung"), str(creature.sheet.move)),
        ]

    def gear(self, creature: KukCreature) -> list[Row]:
        held, potions = creature.wielding, creature.sheet.potions
        weapons = [one for one in creature.stats.weapons.values() if one.id != UNARMED or not held or UNARMED in held]
        rows = [_weapon_row(creature, one, len(weapons) > 1 and one.id in held) for one in weapons]
        return rows + [(potions[id].name or id, f"× {left}") for id, left in creature.potions_left.items() if left]

    def traits(self, creature: KukCreature) -> list[Row]:
        rows: list[Row] = [(Text("Scar", "Narbe"), scar or "…") for scar in creature.scars]
        if weak_to := creature.sheet.weak_to:
            names = (", ".join(ATTRIBUTES[id].say(language) for id in weak_to) for language in LANGUAGES)
            rows.append((Text("Weak to", "Schwäche"), Text(*names)))
        return rows


def _weapon_row(creature: KukCreature, weapon: WeaponStats, marked: bool) -> Row:
    dice = creature.stats.pool(weapon.skill, creature.styles.get(weapon.skill)).dice
    words = (_RANGED if weapon.range else _WEAPON).fill(dice=dice, damage=weapon.damage, n=weapon.range)
    return _IN_HAND.fill(weapon=weapon.name) if marked else weapon.name, words


SCREENS = KukScreens()
