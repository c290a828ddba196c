"""The manoeuvres that everyone knows. They may be combined, and work when the attack hits (K22)."""

from typing import Literal

from msgspec import Struct

from krallen.dice import Edge
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.sheet import Gives
from krallen.words import Text


class Manoeuvre(Struct, frozen=True, kw_only=True):
    id: str
    name: Text
    explains: Text
    difficulty: int
    kind: Literal["melee", "ranged"] | None = "melee"
    """The attacks that it goes with; None for both."""
    damage_edge: Edge | None = None
    gives: Gives = {}
    unbalances: bool = False
    """It gives off balance, for as long as the house rules say (K23)."""
    shoves: bool = False
    subdues: bool = False
    includes: str | None = None
    """A manoeuvre that is part of this one, and so does not count again."""
    ability: CompiledAbility | None = None
    """What a creature's own manoeuvre does."""


_ALL = (
    Manoeuvre(
        id="unbalance",
        name=Text("Unbalance", "Aus dem Gleichgewicht bringen"),
        explains=Text(
            "A hit leaves the target off balance, which makes every manoeuvre against it easier.",
            "Ein Treffer bringt das Ziel aus dem Gleichgewicht; jedes Manöver gegen es wird dann leichter.",
        ),
        difficulty=1,
        unbalances=True,
    ),
    Manoeuvre(
        id="shove",
        name=Text("Shove", "Schubsen"),
        explains=Text(
            "Push a target that is off balance one square away. Each further square costs two extras.",
            "Schieb ein Ziel, das aus dem Gleichgewicht ist, ein Feld von dir weg. "
            "Jedes weitere Feld kostet zwei Zusatzerfolge.",
        ),
        difficulty=1,
        shoves=True,
    ),
    Manoeuvre(
        id="heavy",
        name=Text("Heavy attack", "Heftiger Angriff"),
        explains=Text(
            "Harder to land, but the damage roll has advantage.", "Trifft schwerer, dafür Vorteil beim Schadenswurf."
        ),
        difficulty=1,
        damage_edge="advantage",
    ),
    Manoeuvre(
        id="nick",
        name=Text("Nick", "Zecken"),
        explains=Text(
            "Easier to land, but the damage roll has disadvantage.",
            "Trifft leichter, dafür Nachteil beim Schadenswurf.",
        ),
        difficulty=-1,
        damage_edge="disadvantage",
    ),
    Manoeuvre(
        id="subdue",
        name=Text("Subdue", "Betäuben"),
        explains=Text(
            "The damage ticks no wounds. Whoever loses their last HP to it is only unconscious.",
            "Der Schaden macht keine Verletzungen. Wer so den letzten TP verliert, ist nur bewusstlos.",
        ),
        difficulty=2,
        subdues=True,
    ),
    Manoeuvre(
        id="aimed",
        name=Text("Aimed shot", "Gezielter Schuss"),
        explains=Text(
            "Aim at a weak spot: the damage roll has advantage.",
            "Ziel auf eine Schwachstelle: Vorteil beim Schadenswurf.",
        ),
        difficulty=1,
        kind="ranged",
        damage_edge="advantage",
    ),
    Manoeuvre(
        id="aimed_head",
        name=Text("Aimed at the head", "Gezielt auf den Kopf"),
        explains=Text(
            "An aimed shot that also leaves the target dazed for three rounds.",
            "Ein gezielter Schuss, der das Ziel außerdem drei Runden lang benommen macht.",
        ),
        difficulty=2,
        kind="ranged",
        damage_edge="advantage",
        gives={"dazed": 3},
        includes="aimed",
    ),
)

MANOEUVRES = {manoeuvre.id: manoeuvre for manoeuvre in _ALL}


def own_manoeuvre(ability: CompiledAbility) -> Manoeuvre:
    """Returns an ability with `when: attack` as a manoeuvre."""
    written = ability.written
    return Manoeuvre(
        id=ability.id,
        name=ability.name,
        explains=ability.explains,
        difficulty=written.difficulty,
        kind=written.needs.attack,
        damage_edge=written.damage_edge,
        ability=ability,
    )
