"""Pathfinder's answers to what bots ask of a game."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from krallen.board import FEET_A_SQUARE, Square
from krallen.board.memo import Memo
from krallen.bots.abilities import go_to_help
from krallen.bots.ability_worth import of_declared
from krallen.bots.movement import move_to_any
from krallen.bots.planning import CHARGE, attempt, foes_of, friends_of, gap
from krallen.bots.repertoire import Usable, usable
from krallen.bots.tactics import Option, RatedWeapon, Skill, Tactics
from krallen.bots.worth import mean_of
from krallen.dice import d20_chance
from krallen.engine.action import Plan
from krallen.engine.answers import Decision, Question
from krallen.engine.command import Command
from krallen.engine.known import Seen
from krallen.engine.sheet import Pace
from krallen.games.pf2e.actions.basic import Seek, TakeCover
from krallen.games.pf2e.actions.posture import Stand
from krallen.games.pf2e.actions.shield import RaiseShield
from krallen.games.pf2e.actions.strike import Strike
from krallen.games.pf2e.basic_abilities import BASIC_ABILITIES, ESCAPE, FIRST_AID, restraint
from krallen.games.pf2e.bots.worth import Pf2eWorth
from krallen.games.pf2e.checks import AC
from krallen.games.pf2e.decisions import HEROIC_RECOVERY
from krallen.games.pf2e.dying import DEATH_AT
from krallen.games.pf2e.flanking import flanks_with, threatens
from krallen.games.pf2e.state import FIST, SHIELD_RAISED, Pf2eKnown
from krallen.rules.abilities.aiming import UseAbility

_FAIR_INCREMENTS = 2
_BLOCKS_A_TURN = 0.6
_FAIR_CHANCE = 0.25
_IN_DANGER = 2
"""From this dying value, First Aid comes before fighting."""


class Pf2eTactics(Tactics[Pf2eKnown]):
    def __init__(self, known: Pf2eKnown, skill: Skill) -> None:
        self.worth = Pf2eWorth(known.me)
        super().__init__(known, skill)
        id = known.me.id
        self._strikes: Memo[tuple[str, str], Strike] = Memo(lambda at: Strike(who=id, weapon=at[0], target=at[1]))
        self._declarable = [one for one in known.me.abilities.by_id.values() if one.written.when == "attack"]

    def rate_weapons(self, known: Pf2eKnown) -> Iterator[RatedWeapon]:
        for id, weapon in known.me.stats.weapons.items():
            damage = sum(map(mean_of, (weapon.damage or FIST.damage or 0, *weapon.extra.values())))
            worth = float(d20_chance(weapon.bonus, 10 + self.worth.guessed_difficulty)) * damage
            feet = weapon.max_range or _FAIR_INCREMENTS * (weapon.range or 0)
            yield RatedWeapon(id, worth, bool(feet), max(1, feet // FEET_A_SQUARE) if feet else weapon.reach)

    def list_usables(self, known: Pf2eKnown) -> Iterator[Usable]:
        """Lists what it can use. Of the abilities that everyone has, it weighs those whose skill is on its sheet."""
        yield from super().list_usables(known)
        me = known.me
        for id, ability in BASIC_ABILITIES.by_id.items():
            trained = ability.written.check is not None and ability.written.check.skill in me.sheet.skills
            if trained and me.abilities.by_id[id] is ability and ability not in (ESCAPE, FIRST_AID):
                yield usable(known, ability)._replace(aim="target")

    def choose_pace(self, known: Pf2eKnown) -> Pace | None:
        """Chooses to fly if it can do so as fast as it walks."""
        sheet = known.me.sheet
        return "fly" if sheet.speeds.get("fly", 0) >= max(1, sheet.speed) else sheet.usual_pace

    def attack(self, known: Pf2eKnown, weapon: RatedWeapon, target: Seen) -> Plan | None:
        return attempt(known, self._strikes[weapon.id, target.id])

    def look_for_enemies(self, known: Pf2eKnown, square: str | None) -> Plan | None:
        return attempt(known, Seek(who=known.me.id, square=square)) or attempt(known, Seek(who=known.me.id))

    def recover(self, known: Pf2eKnown) -> Plan | None:
        """Escapes from what keeps it from fighting, and stands up. Merely grabbed, it hits back."""
        me = known.me
        if restraint(me) is not None and (
            me.has("restrained") or me.has("prone") or not any(threatens(known, me, foe) for foe in foes_of(known))
        ):
            return attempt(known, UseAbility(who=me.id, ability=ESCAPE.id)) if me.abilities.has(ESCAPE) else None
        return attempt(known, Stand(who=me.id)) if "prone" in me.conditions else None

    def answer(self, known: Pf2eKnown, decision: Decision[Any], question: Question) -> object:
        if decision is HEROIC_RECOVERY:
            return self.skill >= Skill.CAREFUL and question.amount >= DEATH_AT - known.me.value_of("doomed") - 1
        return super().answer(known, decision, question)

    def first_aid(self, known: Pf2eKnown) -> Plan | None:
        """Stabilises a friend who is near death, or any who is dying once no enemy is left."""
        me = known.me
        dying = [one for one in known.allies() if one.dying and (one.dying >= _IN_DANGER or not known.enemies())]
        if not dying or me.actions < FIRST_AID.written.actions or not me.abilities.has(FIRST_AID):
            return None
        for friend in dying:
            if planned := attempt(known, UseAbility(who=me.id, ability=FIRST_AID.id, target=friend.id)):
                check = planned.action.checks(known, planned)[-1]
                return planned if self.worth.chance(known, check) >= _FAIR_CHANCE else None
        trained = "medicine" in me.sheet.skills or not known.enemies()
        return go_to_help(known, self, dying) if trained and me.actions > FIRST_AID.written.actions else None

    def defend(self, known: Pf2eKnown) -> Plan | None:
        me = known.me
        return attempt(known, RaiseShield(who=me.id)) if me.sheet.shield and not me.has(SHIELD_RAISED) else None

    def damage_prevented(self, known: Pf2eKnown) -> float:
        sheet, worth = known.me.sheet, self.worth
        if sheet.shield is None:
            return 0
        blocked = _BLOCKS_A_TURN * sheet.shield.hardness * ("shield_block" in sheet.reactions)
        return sheet.shield.bonus * worth.a_point_of[AC] * worth.an_action + blocked

    def take_position(self, known: Pf2eKnown, foes: list[Seen]) -> Plan | None:
        """Moves to where it flanks, if an action is left to Strike afterwards."""
        me, board = known.me, known.board
        if board is None or me.actions < 2 or self.weapons[0].ranged or "attack" in me.done:
            return None
        near = [foe for foe in foes if gap(me, foe) <= 2 * CHARGE]
        engaged = [foe for foe in near if any(threatens(known, ally, foe) for ally in friends_of(known))]
        if not engaged or any(flanks_with(known, foe) for foe in engaged):
            return None

        def flanks(at: Square) -> bool:
            return any(board.touches(at, me.size, foe.at, foe.size) and flanks_with(known, foe, at) for foe in engaged)

        return move_to_any(known, self, flanks)

    def best_attack(self, known: Pf2eKnown, weapon: RatedWeapon, plain: Plan) -> Option:
        options = [super().best_attack(known, weapon, plain)]
        for ability in self._declarable:
            if planned := attempt(known, structs.replace(plain.command, manoeuvres=(ability.id,))):
                effects, _ = of_declared(known, self.worth, planned, [ability])
                options.append((self.worth.of_attack(known, planned) + effects, planned.command))
        return max(options, key=lambda option: option[0])

    def by_priority(self, known: Pf2eKnown, foes: list[Seen]) -> list[Seen]:
        """Returns the foes with those that it flanks first."""
        foes = super().by_priority(known, foes)
        return sorted(foes, key=lambda foe: flanks_with(known, foe) is None) if len(foes) > 1 else foes

    def is_exposed(self, foe: Seen) -> bool:
        return "prone" in foe.visible_conditions

    def instead_of_hiding(self, known: Pf2eKnown) -> Command | None:
        return None if known.me.taking_cover else TakeCover(who=known.me.id)
