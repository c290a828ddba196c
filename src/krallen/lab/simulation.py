"""What is simulated: a starting position, a bot for each side, and a seed."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct, structs

from krallen.bots import BOTS
from krallen.engine import saving
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.fight import Fight
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import NEUTRAL, Scene
from krallen.engine.setup import set_up
from krallen.engine.spelling import quoted, with_hint
from krallen.lab.game_lab import lab_of
from krallen.rules import ruleset
from krallen.words import Text

DEFAULT_BOT = "reckless"
SKILLED_BOT = "tactician"

_ONE_SIDE = Text(
    "There is no fight to simulate: it takes two sides that can still fight.",
    "Hier gibt es keinen Kampf zu simulieren: Dafür braucht es zwei Seiten, die noch kämpfen können.",
)
_NO_SUCH_BOT = Text("There is no bot {name}.", "Einen Bot {name} gibt es nicht.")
_NO_SUCH_SIDE = Text("No side {name} fights here.", "Eine Seite {name} kämpft hier nicht.")


class LabError(Exception):
    """Something that the lab cannot do, and why."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


class Simulation(Struct, frozen=True):
    """Make one with `simulation_of`. It is all that a worker needs."""

    rules: Ruleset
    """It goes along to the workers, which may not know a game that was registered from outside."""
    scene: Scene
    bots: dict[str, str]
    """For each side that fights, the party's first."""
    seed: int = 0
    state: bytes | None = None
    """A running game as it stands; without it, fights begin at the scene's set-up."""

    @property
    def party(self) -> str:
        """The side whose risks are told: that of the heroes, or else the first."""
        return next(iter(self.bots))

    @property
    def party_bot(self) -> str:
        return self.bots[self.party]

    def start(self) -> Fight:
        """Returns the state in which each of its fights begins."""
        compiled = CompiledScene(self.scene, self.rules)
        return set_up(compiled, 0) if self.state is None else saving.load(self.state, compiled)

    def party_names(self) -> dict[str, str]:
        start = self.start()
        return {id: name for id, name in names_in(start).items() if start.creatures[id].side == self.party}

    def with_fitting_bots(self) -> "Simulation":
        """Returns the same, with the tactician for foes who can do something that only it makes use of."""
        lab = lab_of(self.rules)
        gifted = {sheet.side for sheet in self.scene.creatures.values() if lab.needs_tactician(sheet)} - {self.party}
        return structs.replace(
            self, bots={side: SKILLED_BOT if side in gifted else bot for side, bot in self.bots.items()}
        )

    def played_by(self, bot: str) -> "Simulation":
        """Returns the same, with another bot for the party."""
        return structs.replace(self, bots=self.bots | {self.party: bot})


def simulation_of(
    start: Scene | Fight, bots: Mapping[str, str] = {}, default: str = DEFAULT_BOT, seed: int = 0
) -> Simulation:
    """Returns a simulation of a scene or a running game. `bots` are by side; the other sides get the `default`.

    Raises `LabError`.
    """
    if isinstance(start, Fight):
        fight = saving.copy(start)
        fight.charts = None
        simulation = Simulation(fight.rules, fight.scene, {}, seed, saving.dump(fight))
    else:
        simulation = Simulation(ruleset(start.rules), start, {}, seed)
        fight = simulation.start()
    fighters = sorted((one for one in fight.creatures.values() if one.fighting), key=lambda one: not one.hero)
    sides = dict.fromkeys(one.side for one in fighters if one.side != NEUTRAL)
    if len(sides) < 2:
        raise LabError(_ONE_SIDE)
    for side in bots:
        if side not in sides:
            raise LabError(with_hint(_NO_SUCH_SIDE.fill(name=quoted(side)), side, sides))
    for bot in (default, *bots.values()):
        if bot not in BOTS:
            raise LabError(with_hint(_NO_SUCH_BOT.fill(name=quoted(bot)), bot, BOTS))
    return structs.replace(simulation, bots={side: bots.get(side, default) for side in sides})


def names_in(fight: Fight) -> dict[str, str]:
    """Returns each creature's name, with a number where several share one."""
    sharing, met = Counter(one.name for one in fight.creatures.values()), Counter[str]()
    names = {}
    for id, one in fight.creatures.items():
        met[one.name] += 1
        names[id] = f"{one.name} {met[one.name]}" if sharing[one.name] > 1 else one.name
    return names
