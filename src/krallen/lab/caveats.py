"""What the bots could not judge in an encounter, so that the GM can allow for it."""

from collections.abc import Iterator

from krallen.bots import BOTS, unjudged_abilities
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.scene import NEUTRAL
from krallen.lab.game_lab import lab_of
from krallen.lab.simulation import Simulation
from krallen.lab.simulator import MAX_ROUNDS
from krallen.lab.tally import Tally
from krallen.lab.wording import naming, with_details
from krallen.words import Text, percent

_NOTABLE_DRAWS = 0.02

_ALWAYS = Text(
    "Bots fight to the end. They do not talk, retreat, surrender, sprint or improvise.",
    "Bots kämpfen bis zum Ende. Sie verhandeln nicht, ziehen sich nicht zurück, geben nicht auf, sprinten nicht "
    "und improvisieren nicht.",
)
_UNUSED = Text(
    "The {bot} bot uses no abilities or spells, so these are stronger than they seem here: {names}. "
    "The tactician would use them.",
    "Der Bot „{bot}“ nutzt weder Fähigkeiten noch Zauber. Diese Gegner sind also stärker, als sie hier wirken: "
    "{names}. Der taktische Bot würde sie nutzen.",
)
_UNJUDGED = Text(
    "These abilities are left out, since only the GM can rule on them or they could be used without end: {names}.",
    "Diese Fähigkeiten fehlen, weil nur die Spielleitung sie auslegen kann oder sie endlos nutzbar wären: {names}.",
)
_TRAPS = Text(
    "Bots go round the traps that they know of, but search for none and disarm none: {names}.",
    "Bots umgehen bekannte Fallen, suchen und entschärfen aber keine: {names}.",
)
_EXPLORING = Text(
    "The fight starts at once, where everyone stands. Sneaking past or setting an ambush is not tried.",
    "Der Kampf beginnt sofort, wo alle gerade stehen. Vorbeischleichen oder ein Hinterhalt wird nicht versucht.",
)
_TASKS = Text("Nobody works on a task: {names}.", "Um Aufgaben kümmert sich niemand: {names}.")
_OBJECTS = Text("Objects play no part: {names}.", "Gegenstände spielen keine Rolle: {names}.")
_BYSTANDERS = Text(
    "Bystanders only stand by, or make way: {names}.", "Unbeteiligte stehen nur dabei oder machen Platz: {names}."
)
_OWN_CONDITIONS = Text(
    "These conditions of yours are only words, and do nothing here: {names}.",
    "Diese eigenen Zustände sind nur Text und bewirken hier nichts: {names}.",
)
_DOORS = Text("Locked and secret doors stay shut.", "Verschlossene und geheime Türen bleiben zu.")
_NO_MAP = Text(
    "Without a map everyone reaches everyone, and there is no cover and no opportunity attack.",
    "Ohne Karte erreichen alle einander, und es gibt weder Deckung noch Gelegenheitsangriffe.",
)
_DRAWS = Text(
    "{share} of the fights had no winner after {rounds} rounds. "
    "Perhaps the sides cannot find, reach or hurt each other.",
    "{share} der Kämpfe hatten nach {rounds} Runden keinen Sieger. Vielleicht können die Seiten einander nicht "
    "finden, erreichen oder verletzen.",
)


def caveats(simulation: Simulation, tally: Tally) -> list[Text]:
    """Returns what the result leaves out, the weightiest first."""
    fight, draws = simulation.start(), tally.wins(None).chance
    stuck = [_DRAWS.fill(share=percent(draws), rounds=MAX_ROUNDS)] if draws >= _NOTABLE_DRAWS else []
    dying = lab_of(fight.rules).caveats_on_dying(fight, simulation.party_bot) if tally.risks["dying"] else ()
    return [*stuck, *_unused_abilities(simulation, fight), *dying, *_left_out(simulation, fight), _ALWAYS]


def _unused_abilities(simulation: Simulation, fight: Fight) -> Iterator[Text]:
    lab = lab_of(fight.rules)
    for side, bot in simulation.bots.items():
        if side != simulation.party and bot != "tactician":
            gifted = (one for one in _fighters(fight) if one.side == side and lab.needs_tactician(one.sheet))
            yield from naming(_UNUSED, (one.sheet.name or one.id for one in gifted), bot=BOTS[bot].name)


def _left_out(simulation: Simulation, fight: Fight) -> Iterator[Text]:
    scene, board, lab = fight.scene, fight.board, lab_of(fight.rules)
    yield from naming(_UNJUDGED, _unjudged(fight))
    yield from lab.caveats(fight)
    if not fight.round and (scene.begin == "explore" or simulation.state is not None):
        yield _EXPLORING
    yield from naming(_TASKS, (task.name or id for id, task in scene.tasks.items() if not fight.tasks[id].done))
    yield from naming(_OBJECTS, (item.name for item in fight.objects.values()))
    yield from naming(_BYSTANDERS, (one.name for one in _fighters(fight) if one.side == NEUTRAL))
    idle = {id: it for id, it in scene.conditions.items() if not (it.modifiers or it.implies or it.harm or it.heal)}
    yield from naming(_OWN_CONDITIONS, (own.name or id for id, own in idle.items()))
    yield from naming(_TRAPS, (it.name or id for id, it in scene.hazards.items() if fight.hazards[id].armed))
    if board is None:
        yield _NO_MAP
    elif any(
        (door.secret or id in fight.locked_doors) and id not in board.open_doors for id, door in board.doors.items()
    ):
        yield _DOORS


def _unjudged(fight: Fight) -> Iterator[Text]:
    for one in _fighters(fight):
        if one.side != NEUTRAL:
            abilities = unjudged_abilities(fight.known_to(one, True))
            yield from with_details(one.sheet.name or one.id, (ability.name for ability in abilities))


def _fighters(fight: Fight) -> Iterator[Creature]:
    return (one for one in fight.creatures.values() if one.fighting)
