"""How long a Sneak past 30 observers takes. Run: python benchmarks/sneak.py

The goal: under 15 ms for the whole step, from copying the state to the report. Figures are CPU time. A cold Sneak
crosses squares that nobody has looked at yet; a warm one is the same Sneak again, as after its preview or an undo.
"""

import random
import sys
from statistics import median
from time import process_time

from krallen.board import square_at, square_name
from krallen.engine.answers import Scripted
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.events import Compared
from krallen.engine.fight import Fight
from krallen.engine.steps import open_fight, perform
from krallen.files.reader import encounter_of
from krallen.rules import ruleset
from krallen.rules.actions.hiding import Sneak

GOAL_MS = 15
EDGE, OBSERVERS, SQUARES, HALLS = 40, 30, 5, 15


def hall(rules: str, seed: int) -> Fight:
    """A dim hall with pillars and crates. The sneak begins hidden from all, in a clear aisle down the middle."""
    rng, aisle = random.Random(seed), EDGE // 2
    rows = [rng.choices(":#23", (91, 3, 3, 3), k=EDGE) for _ in range(EDGE)]
    rows[aisle] = [":"] * EDGE
    free = [square_at(x, y) for y in range(EDGE) for x in range(EDGE) if rows[y][x] == ":" and y != aisle]
    guards = {
        f"guard{number}": {"side": "foes", "hp": 5, "at": square_name(at)}
        for number, at in enumerate(rng.sample(free, OBSERVERS))
    }
    pace = {"move": 2 * SQUARES} if rules == "kuk" else {"speed": 10 * SQUARES}
    start = square_name(square_at(aisle, aisle))
    sneak = {"side": "party", "player": True, "hp": 5, "at": start, "detection": {"all": "hidden"}, **pace}
    map = "".join("".join(row) + "\n" for row in rows)
    document = {"format": 1, "rules": rules, "begin": "explore", "map": map, "creatures": {"sneak": sneak, **guards}}
    return open_fight(CompiledScene(encounter_of(document), ruleset(rules)), seed)


def sneak_through(fight: Fight) -> tuple[float, int]:
    """The milliseconds that it took, and how many observers the roll was held against."""
    command = Sneak(who="sneak", to=square_name(square_at(EDGE // 2 + SQUARES, EDGE // 2)))
    start = process_time()
    outcome = perform(fight, command, Scripted(command))
    return (process_time() - start) * 1000, sum(isinstance(event, Compared) for event in outcome.report.events)


def measure(rules: str) -> bool:
    runs = [(*sneak_through(fight), sneak_through(fight)[0]) for fight in (hall(rules, seed) for seed in range(HALLS))]
    cold, compared, warm = map(median, zip(*runs, strict=True))
    print(
        f"{rules}: {SQUARES} squares past {OBSERVERS} observers ({compared:.0f} in sight or earshot): "
        f"cold {cold:.1f} ms, warm {warm:.1f} ms (goal {GOAL_MS})"
    )
    return cold < GOAL_MS


if __name__ == "__main__":
    met = [measure(rules) for rules in ("kuk", "pf2e")]
    sys.exit(0 if all(met) else 1)
