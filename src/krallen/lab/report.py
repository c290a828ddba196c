"""Results as lines for a terminal."""

from collections.abc import Iterator, Sequence

from krallen.bots import BOTS
from krallen.engine.spelling import shortened
from krallen.engine.terms import side_name
from krallen.lab.caveats import caveats
from krallen.lab.knobs import Knob
from krallen.lab.levels import ERROR_RATE, LEVELS, level_of
from krallen.lab.replay import Replay
from krallen.lab.simulation import Simulation
from krallen.lab.tally import Risk, Tally, fates_in, risks_in
from krallen.lab.tuning import Point
from krallen.lab.verdict import Verdict, in_short
from krallen.lab.wording import (
    ANYONE,
    BEGINNERS,
    DRAW,
    FATE_NAMES,
    INTERVAL,
    NOT_JUDGED,
    SKILLED,
    WINS,
    ending,
    length,
    span,
)
from krallen.views import GM, story_of
from krallen.words import Language, Text, decimal, percent

Cell = Text | str

_BAR = 24
_RUN = Text("{fights} fights, seed {seed}. {bots}", "{fights} Kämpfe, Startwert {seed}. {bots}")
_SETTLED = Text(
    "{beginners} and {skilled} fights, seed {seed}. Unless it is a close call, a level is wrong in at most {error} of "
    "runs. The percentages are rough; `krallen simulate` gives better ones.",
    "{beginners} und {skilled} Kämpfe, Startwert {seed}. Außer in Grenzfällen ist eine Stufe in höchstens {error} der "
    "Läufe falsch. Die Prozentzahlen sind grob; genauere liefert `krallen simulate`.",
)
_REPLAYS = Text(
    "See a typical fight with --replay {typical}, and the worst with --replay {worst}.",
    "Einen typischen Kampf zeigt --replay {typical}, den schlimmsten --replay {worst}.",
)


def report(simulation: Simulation, tally: Tally, verdict: Verdict | None, language: Language) -> Iterator[str]:
    if simulation.scene.title:
        yield from (simulation.scene.title, "")
    if verdict is not None:
        yield from _verdict(simulation, verdict, language)
    yield from (_run(simulation, tally, language), "")
    sides: list[tuple[Text, str | None]] = [(side_name(side), side) for side in simulation.bots]
    outcomes = [(name, tally.wins(side)) for name, side in [*sides, (DRAW, None)]]
    wins = [[name, percent(share.chance), span(share)] for name, share in outcomes]
    yield from _table([["", WINS, INTERVAL], *wins], language)
    yield from ("", length(tally).say(language), "")
    party, fates = simulation.party_names(), fates_in(simulation)
    risks: list[list[Cell]] = [
        [shortened(name), *(percent(tally.fate(id, fate).chance) for fate in fates)] for id, name in party.items()
    ]
    risks.append([ANYONE, *(percent(tally.risk(fate).chance) for fate in fates)])
    yield from _table([["", *(FATE_NAMES[fate] for fate in fates)], *risks], language)
    yield from ("", _REPLAYS.say(language, typical=tally.typical, worst=tally.worst))
    yield from _caveats(simulation, tally, language)


def verdict_report(simulation: Simulation, tally: Tally, verdict: Verdict, language: Language) -> Iterator[str]:
    """Yields a verdict that was played until it was settled."""
    if simulation.scene.title:
        yield from (simulation.scene.title, "")
    yield from _verdict(simulation, verdict, language)
    beginners, skilled = (end.fights for end in verdict)
    yield _SETTLED.say(
        language, beginners=beginners, skilled=skilled, seed=simulation.seed, error=percent(ERROR_RATE, 0)
    )
    yield from _caveats(simulation, tally, language)


def sweep_report(
    simulation: Simulation, knob: Knob, points: list[Point], risk: Risk, chosen: Point | None, language: Language
) -> Iterator[str]:
    """Yields a table with a bar for one risk. `*` marks the present setting and `>` the chosen one."""
    yield from (knob.name.say(language), _run(simulation, points[0].tally, language), "")
    risks = risks_in(simulation)
    rows: list[list[Cell]] = [["", WINS, *(FATE_NAMES[one] for one in risks), ""]]
    bars = [FATE_NAMES[risk].say(language)]
    for point in points:
        tally, mark = point.tally, "> " * (point is chosen) + "* " * (point.setting == knob.present)
        chances = (tally.wins(simulation.party), *map(tally.risk, risks))
        rows.append([f"{point.setting} {mark}", *(percent(one.chance) for one in chances), LEVELS[level_of(tally)]])
        bars.append(("#" * round(_BAR * tally.risk(risk).chance)).ljust(_BAR, "."))
    yield from (f"{line}  {bar}" for line, bar in zip(_table(rows, language), bars, strict=True))
    yield from ("", Text("* as it is now", "* so ist es jetzt").say(language))


def story(replay: Replay, language: Language) -> Iterator[str]:
    for step in range(len(replay)):
        fight, happened, _ = replay[step]
        yield from (line.text for line in story_of(happened, fight, GM, language) if line.kind != "turn")
    yield ending(replay.winner).say(language)


def _verdict(simulation: Simulation, verdict: Verdict, language: Language) -> Iterator[str]:
    yield verdict.headline.say(language)
    for who, end in zip((BEGINNERS, SKILLED), verdict, strict=True):
        yield f"  {who.say(language)}: {in_short(end, simulation.party).say(language)}"
    yield ""


def _caveats(simulation: Simulation, tally: Tally, language: Language) -> Iterator[str]:
    yield from ("", NOT_JUDGED.say(language) + ":")
    yield from (f"  - {caveat.say(language)}" for caveat in caveats(simulation, tally))


def _run(simulation: Simulation, tally: Tally, language: Language) -> str:
    bots = (
        f"{side_name(side).say(language)}: {BOTS[bot].name.say(language)}." for side, bot in simulation.bots.items()
    )
    return _RUN.say(language, fights=decimal(tally.fights, 0), seed=simulation.seed, bots=" ".join(bots))


def _table(rows: Sequence[Sequence[Cell]], language: Language) -> Iterator[str]:
    cells = [[cell if isinstance(cell, str) else cell.say(language) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for first, *rest in cells:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
