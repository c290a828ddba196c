"""What the GM's screen, the phones and the TV show of Pathfinder."""

from krallen.games.pf2e.actions.basic import FreeCheck, Seek, TakeCover
from krallen.games.pf2e.actions.strike import Strike
from krallen.games.pf2e.sheet import Pf2eWeapon
from krallen.games.pf2e.state import Pf2eCreature
from krallen.games.pf2e.unapplied import card_rows
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.hiding import Hide, Sneak
from krallen.rules.actions.moving import Move, Step
from krallen.rules.actions.smuggling import Conceal, Retrieve, Search
from krallen.rules.paths import Walk
from krallen.views import CreatureView
from krallen.views.offers import Offer
from krallen.web.play.game_screens import CheckButton, CheckFields, PlayScreens, Row, Shortlist, Stance
from krallen.words import Text

_STRIKE = Text("{bonus}, damage {damage}", "{bonus}, Schaden {damage}")
_RANGE = Text("{strike}, range {n} feet", "{strike}, Reichweite {n} Fuß")
_UP_TO = Text("{strike}, up to {n} feet", "{strike}, bis {n} Fuß")
_SKILLS = Text("Skills", "Fertigkeiten")


class Pf2eScreens(PlayScreens[Pf2eCreature]):
    gm_bar = Shortlist(
        ("attack", Walk, Step, UseDoor, Hide, TakeCover),
        (Move, Hide, Sneak, Seek, UseDoor, Retrieve, Conceal, Search, FreeCheck, Speak),
    )
    phone_dock = Shortlist(("attack", Walk, Seek), (UseDoor, Seek, FreeCheck, Speak))
    icons = {**PlayScreens.icons, Seek: "search"}

    skills = {"perception": Text("Perception", "Wahrnehmung"), "stealth": Text("Stealth", "Heimlichkeit")}
    check_fields = CheckFields(
        Text("another one", "eine andere"), Text("Modifier", "Modifikator"), Text("DC", "SG"), usual_difficulty=15
    )

    def is_attack(self, offer: Offer) -> bool:
        return isinstance(offer.choice.command, Strike)

    def check_buttons(self, creature: Pf2eCreature) -> list[CheckButton]:
        return [
            CheckButton(_SKILLS, self.skills[id], bonus, FreeCheck(who=creature.id, skill=id))
            for id, bonus in _bonuses(creature).items()
        ]

    def stances(self, creature: CreatureView) -> list[Stance]:
        return [Stance("🧱", Text("Taking cover", "In Deckung"), TakeCover)] if creature.taking_cover else []

    def key_numbers(self, creature: Pf2eCreature) -> list[Row]:
        return [
            (Text("AC", "RK"), str(creature.sheet.ac)),
            (Text("Feet", "Fuß"), str(creature.sheet.speed)),
            *((self.skills[id], bonus) for id, bonus in _bonuses(creature).items()),
        ]

    def gear(self, creature: Pf2eCreature) -> list[Row]:
        return [(weapon.name or id, _strike(weapon)) for id, weapon in creature.sheet.weapons.items()]

    def traits(self, creature: Pf2eCreature) -> list[Row]:
        return [*card_rows(creature.sheet)]


def _bonuses(creature: Pf2eCreature) -> dict[str, str]:
    return {"perception": f"{creature.sheet.perception:+}", "stealth": f"{creature.sheet.stealth:+}"}


def _strike(weapon: Pf2eWeapon) -> Text:
    damage = Text(str(weapon.damage), str(weapon.damage).replace("d", "W"))
    strike = _STRIKE.fill(bonus=f"{weapon.bonus:+}", damage=damage)
    if weapon.max_range:
        return _UP_TO.fill(strike=strike, n=weapon.max_range)
    return _RANGE.fill(strike=strike, n=weapon.range) if weapon.range else strike


SCREENS = Pf2eScreens()
