"""`krallen simulate`, `krallen verdict` and `krallen tune`: how dangerous an encounter is, and how to change that."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from krallen.cli.terminal import Lang, exit_on_error, fail
from krallen.words import Language, Text

if TYPE_CHECKING:
    from krallen.lab.simulation import Simulation
    from krallen.lab.workers import Workers

File = Annotated[Path, typer.Argument(help="An encounter file.")]
Fights = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many fights to play.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result (default: the file's, or 0).")]
Jobs = Annotated[int | None, typer.Option(min=1, max=61, help="Processes to use (default: all cores).")]
Bots = Annotated[
    list[str] | None,
    typer.Option(metavar="[SIDE=]BOT", help="reckless (default), careful or tactician, for all sides or for one."),
]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play the fights on this Dask scheduler.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

_NO_SUCH_FIGHT = Text(
    "--replay takes typical, worst or the number of a fight, from 1.",
    "--replay braucht typical, worst oder die Nummer eines Kampfes, ab 1.",
)
_BAD_VALUES = Text(
    "--values takes up to {most} whole numbers, such as 2-8 or 5,10,20.",
    "--values braucht bis zu {most} ganze Zahlen, etwa 2-8 oder 5,10,20.",
)
_BAD_TARGET = Text(
    "--target takes a percentage from 0 to 100, such as 5%.", "--target braucht 0 bis 100 Prozent, etwa 5%."
)
_SAVE_WHAT = Text("--save needs a --target.", "--save braucht ein --target.")
_EXISTS = Text("{path} exists already. Choose another name.", "{path} gibt es schon. Wähle einen anderen Namen.")
_UNWRITABLE = Text("{path} cannot be written: {why}", "{path} lässt sich nicht schreiben: {why}")


def simulate(
    file: File,
    fights: Fights = 1000,
    seed: Seed = None,
    jobs: Jobs = None,
    bot: Bots = None,
    verdict: Annotated[
        bool | None,
        typer.Option(help="Also play the party as beginners and as skilled players (default: unless --json)."),
    ] = None,
    replay: Annotated[
        str | None, typer.Option(metavar="typical|worst|NUMBER", help="Tell one of the fights instead.")
    ] = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """Let bots fight an encounter many times, and say how dangerous it is."""
    from krallen.lab.report import report
    from krallen.lab.summary import summary, verdict_summary
    from krallen.lab.verdict import judge

    with _explained(lang):
        simulation = _simulation(file, bot or [], seed)
        if replay is not None:
            _replay(simulation, _fight_number(simulation, replay, fights, jobs, cluster, lang), as_json, lang)
            return
        with _workers(jobs, cluster, lang) as workers:
            judging = not as_json if verdict is None else verdict
            tally, judged = (
                judge(workers, simulation, fights) if judging else (workers.run([simulation], fights)[0], None)
            )
    if as_json:
        print(
            json.dumps(
                summary(simulation, tally, lang) | ({"verdict": verdict_summary(judged, lang)} if judged else {})
            )
        )
    else:
        _say(report(simulation, tally, judged, lang))


def quick_verdict(
    file: File,
    seed: Seed = None,
    jobs: Jobs = None,
    bot: Bots = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """Say how dangerous an encounter is, after only as many fights as it takes to be sure."""
    from krallen.lab.report import verdict_report
    from krallen.lab.summary import settled_summary
    from krallen.lab.verdict import judge

    with _explained(lang):
        simulation = _simulation(file, bot or [], seed)
        with _workers(jobs, cluster, lang) as workers:
            tally, judged = judge(workers, simulation)
    if as_json:
        print(json.dumps(settled_summary(simulation, tally, judged, lang)))
    else:
        _say(verdict_report(simulation, tally, judged, lang))


def tune(
    file: File,
    vary: Annotated[
        str, typer.Option(metavar="count|hp|attack|…", help="The number of foes, or one of their values.")
    ] = "count",
    foe: Annotated[
        str | None, typer.Option(metavar="ID", help="Which kind of foe (default: the most numerous).")
    ] = None,
    values: Annotated[
        str | None, typer.Option(metavar="2-8|5,10,20", help="The settings to try (default: around the present).")
    ] = None,
    risk: Annotated[
        Literal["defeat", "wound", "scar", "down", "dying", "death"],
        typer.Option(case_sensitive=False, help="The risk to chart and to aim at."),
    ] = "down",
    target: Annotated[
        str | None, typer.Option(metavar="PERCENT", help="Find the setting whose risk is nearest to this.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write that encounter to a new file.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the table as CSV.")] = None,
    fights: Fights = 500,
    seed: Seed = None,
    jobs: Jobs = None,
    bot: Bots = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """Vary the number of foes or one of their values, or find the encounter nearest to a target risk."""
    from krallen.files.writer import write_encounter
    from krallen.lab import tuning
    from krallen.lab.knobs import knob_of
    from krallen.lab.report import sweep_report
    from krallen.lab.summary import outlook

    vary = vary.strip().lower()
    aim = None if target is None else _chance(target, lang)
    settings = None if values is None else _settings(values, tuning.MAX_SETTINGS, lang)
    if save is not None and aim is None:
        fail(_SAVE_WHAT.say(lang))
    for path in filter(None, (save, csv)):
        if path.exists() and (path is save or path.suffix.lower() != ".csv") and path.is_file():
            fail(_EXISTS.say(lang, path=path))
    with _explained(lang):
        simulation = _simulation(file, bot or [], seed)
        knob = knob_of(simulation.scene, simulation.party, vary, foe)
        with _workers(jobs, cluster, lang) as workers:
            if aim is not None and settings is None:
                points = tuning.seek(workers, simulation, knob, risk, aim, fights)
            else:
                points = tuning.sweep(workers, simulation, knob, settings or knob.around, fights)
    chosen = None if aim is None else tuning.nearest(points, risk, aim)
    if as_json:
        rows = [
            {"setting": one.setting, "wins": one.tally.wins(simulation.party).times, **outlook(one.tally)}
            for one in points
        ]
        head = {"varied": vary, "foes": knob.foes, "present": knob.present, "fights": fights}
        print(json.dumps(head | {"points": rows, "nearest": chosen and chosen.setting}))
    else:
        _say(sweep_report(simulation, knob, points, risk, chosen, lang))
        _say([] if aim is None else [f"> {tuning.finding(knob, points, risk, aim).say(lang)}"])
    if csv is not None:
        _write(csv, tuning.as_csv(points, knob, simulation.party).encode("utf-8-sig"), lang)
    if save is not None and chosen is not None:
        _write(save, write_encounter(chosen.scene).encode(), lang)


def _simulation(file: Path, bots: list[str], seed: int | None) -> "Simulation":
    from krallen.files.reader import read_encounter
    from krallen.lab.simulation import DEFAULT_BOT, simulation_of

    encounter = read_encounter(file)
    asked = {side.strip(): bot.strip().lower() for side, _, bot in (words.rpartition("=") for words in bots)}
    default = asked.pop("", DEFAULT_BOT)
    return simulation_of(encounter, asked, default, (encounter.seed or 0) if seed is None else seed)


@contextmanager
def _explained(language: Language) -> Iterator[None]:
    from krallen.lab.simulation import LabError

    with exit_on_error(language):
        try:
            yield
        except LabError as error:
            fail(error.reason.say(language))


@contextmanager
def _workers(jobs: int | None, address: str | None, language: Language) -> Iterator["Workers"]:
    """With a progress bar, if somebody is watching. Ctrl+C cancels."""
    from krallen.lab.workers import Workers, all_cores, cluster, processes

    with ExitStack() as stack:
        jobs = jobs or all_cores()
        if address is not None:
            workers = stack.enter_context(cluster(address))
        else:
            workers = stack.enter_context(processes(jobs)) if jobs > 1 else Workers()
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            task = bar.add_task(Text("Fighting", "Es wird gekämpft").say(language), total=None)
            workers.on_progress = lambda done, planned: bar.update(task, completed=done, total=planned)
        yield workers


def _fight_number(
    simulation: "Simulation", words: str, fights: int, jobs: int | None, address: str | None, lang: Language
) -> int:
    words = words.strip().lower()
    if re.fullmatch(r"0*[1-9][0-9]{0,8}", words):
        return int(words)
    if words not in ("typical", "worst"):
        fail(_NO_SUCH_FIGHT.say(lang))
    with _workers(jobs, address, lang) as workers:
        (tally,) = workers.run([simulation], fights)
    return tally.typical if words == "typical" else tally.worst


def _replay(simulation: "Simulation", number: int, as_json: bool, language: Language) -> None:
    from krallen.files.writer import as_written
    from krallen.lab.replay import Replay
    from krallen.lab.report import story

    replay = Replay(simulation, number)
    if as_json:
        commands, log = [as_written(command) for command in replay.commands], list(story(replay, language))
        print(json.dumps({"fight": number, "winner": replay.winner, "commands": commands, "log": log}))
    else:
        _say([Text("Fight {number}", "Kampf {number}").say(language, number=number), "", *story(replay, language)])


def _settings(words: str, most: int, language: Language) -> list[int]:
    settings: list[int] = []
    for part in words.strip(" ,").split(","):
        match = re.fullmatch(r"\s*([0-9]{1,4})\s*(?:(?:-|–|\.\.)\s*([0-9]{1,4})\s*)?", part)
        if match is None:
            fail(_BAD_VALUES.say(language, most=most))
        low, high = sorted((int(match[1]), int(match[2] or match[1])))
        settings += range(low, high + 1)
    return settings if len(set(settings)) <= most else fail(_BAD_VALUES.say(language, most=most))


def _chance(words: str, language: Language) -> float:
    match = re.fullmatch(r"\s*([0-9]{1,3}(?:[.,][0-9]+)?)\s*%?\s*", words)
    if match is None or (percent := float(match[1].replace(",", "."))) > 100:
        fail(_BAD_TARGET.say(language))
    return percent / 100


def _write(path: Path, data: bytes, language: Language) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(_UNWRITABLE.say(language, path=path, why=error.strerror))


def _say(lines: Iterable[str]) -> None:
    from krallen.engine.spelling import printable

    for line in lines:
        print(printable(line).rstrip())
