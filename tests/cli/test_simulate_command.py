"""`krallen simulate` and `krallen tune`."""

import csv
import json
import socket
import subprocess

import pytest

from krallen.files.reader import read_encounter
from krallen.lab.simulation import LabError
from krallen.lab.workers import cluster
from tests.bots.scenes import FIGHTER, RAT, cast
from tests.cli.test_play import krallen
from tests.web.served import KRALLEN

HERO = FIGHTER | {"player": True, "name": "Mira\u202e[bold]"}


@pytest.fixture
def file(tmp_path):
    encounter = {"format": 1, "rules": "kuk", "title": "Rats", "creatures": cast(HERO, RAT, RAT, RAT)}
    (tmp_path / "fight.yaml").write_text(json.dumps(encounter), encoding="utf-8")
    return tmp_path / "fight.yaml"


def run(command, file, options=""):
    return krallen(command, file, "--fights", 20, "--jobs", 1, *options.split())


def answer(command, file, options=""):
    return json.loads(run(command, file, options + " --json").stdout)


def test_the_json_counts_wins_draws_and_attacks(file):
    result = answer("simulate", file)
    assert (result["fights"], list(result["wins"]), result["draws"]) == (20, ["party", "foes"], 0)
    assert sum(result["wins"].values()) == sum(result["rounds"]["counts"].values()) == 20
    assert result["attacks"] > 20 * 6
    assert result["creatures"]["me"]["dying"] == result["risks"]["defeat"] == result["win_chances"]["foes"]


def test_the_verdict_has_the_level_and_the_words_of_a_simulation(file):
    file.write_text(json.dumps({"format": 1, "rules": "kuk", "creatures": cast(RAT, FIGHTER)}), encoding="utf-8")
    quick = json.loads(krallen("verdict", file, "--jobs", 1, "--seed", 4, "--json").stdout)
    full = answer("simulate", file, "--verdict")
    assert (quick["level"], quick["verdict"]["words"]) == (full["level"], full["verdict"]["words"])
    assert quick["verdict"]["skilled"].keys() == full["verdict"]["skilled"].keys()
    assert (quick["seed"], quick["error_rate"]) == (4, 0.05)
    assert max(quick["fights"].values()) < 60
    assert "Dieser Kampf ist übermächtig" in krallen("verdict", file, "--jobs", 1, "--lang", "de").stdout


def test_two_jobs_print_the_same_bytes_as_one(file):
    options = ["--fights", "20", "--seed", "7", "--jobs", "2", "--bot", "careful", "--json"]
    printed = subprocess.run([*KRALLEN, "simulate", file, *options], capture_output=True, text=True, check=True)
    assert printed.stdout == run("simulate", file, "--seed 7 --bot careful --json").stdout
    assert printed.stdout != run("simulate", file, "--seed 8 --bot careful --json").stdout


def test_bots_are_chosen_for_all_sides_or_for_one(file):
    result = answer("simulate", file, "--bot foes=Tactician --bot careful --verdict")
    assert result["bots"] == {"party": "careful", "foes": "tactician"}
    assert result["verdict"]["words"].startswith("This fight is ")


def test_the_report_speaks_german_and_keeps_names_as_text(file):
    report = run("simulate", file, "--lang de").stdout
    assert report.startswith("Rats\n\nDieser Kampf ist ")
    assert "Was die Bots nicht beurteilen konnten" in report
    assert "[bold]" in report and "\u202e" not in report


def test_the_worst_fight_is_told_again(file):
    worst = answer("simulate", file)["worst"]
    replay = answer("simulate", file, "--replay worst")
    assert replay == answer("simulate", file, f"--replay {worst}")
    assert replay["fight"] == worst
    assert replay["log"][-1] == {"party": "Winner: Heroes", "foes": "Winner: Foes"}[replay["winner"]]


def test_a_sweep_is_charted_and_written_as_csv(file, tmp_path):
    chart = run("tune", file, f"--values 1,3..4 --risk defeat --csv {tmp_path}/out.csv").stdout
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    assert [row["setting"] for row in rows] == ["1", "3", "4"]
    assert [line.count("#") for line in chart.splitlines()[4:7]] == [round(24 * float(row["defeat"])) for row in rows]


def test_the_encounter_nearest_to_a_target_is_saved(file, tmp_path):
    result = answer("tune", file, f"--risk defeat --target 90% --save {tmp_path}/new.yaml")
    assert result["nearest"] > result["present"] == 3
    assert len(read_encounter(tmp_path / "new.yaml").creatures) == 1 + result["nearest"]


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        ("simulate", "--bot tactican", "tactician"),
        ("simulate", "--bot foe=careful", "foes"),
        ("simulate", "--fights 0", "--fights"),
        ("simulate", "--jobs 0", "--jobs"),
        ("simulate", "--replay best", "typical, worst"),
        ("simulate", "--cluster 127.0.0.1:port", "HOST:PORT"),
        ("tune", "--values many", "whole numbers"),
        ("tune", "--values 1-99", "up to 50"),
        ("tune", "--values 0", "from 1 to 199"),
        ("tune", "--target 120%", "0 to 100"),
        ("tune", "--vary ac", "cannot be varied"),
        ("tune", "--foe me", "No foe is called"),
        ("tune", "--save new.yaml", "needs a --target"),
        ("tune", "--target 5 --save {file}", "exists already"),
        ("tune", "--csv {file}", "exists already"),
    ],
)
def test_bad_options_are_explained_and_nothing_is_lost(file, command, options, message):
    before = file.read_bytes()
    result = run(command, file, options.format(file=file))
    assert (result.exit_code, result.stdout, file.read_bytes()) == (2, "", before)
    assert message in result.stderr


@pytest.mark.parametrize("command", ["simulate", "tune"])
@pytest.mark.parametrize(
    ("creatures", "message"), [(cast(HERO), "it takes two sides"), (cast(HERO, RAT | {"armor": 1}), "armour")]
)
def test_a_file_without_a_fight_is_explained(file, command, creatures, message):
    file.write_text(json.dumps({"format": 1, "rules": "kuk", "creatures": creatures}), encoding="utf-8")
    result = run(command, file)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_table_that_cannot_be_written_is_still_printed(file):
    result = run("tune", file, f"--values 1 --csv {file}/inside.csv")
    assert result.exit_code == 2
    assert "cannot be written" in result.stderr and "as it is now" in result.stdout


def test_a_scheduler_that_does_not_answer_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(LabError, match=address), cluster(address, timeout=0.2):
            pass


def test_no_name_or_path_brings_an_escape_into_the_terminal_or_the_table(file, tmp_path):
    rat = RAT | {"name": "\x1b[2JRat\u202e\x9b 🐈\u200d⬛"}
    file.write_text(json.dumps({"format": 1, "rules": "kuk", "creatures": cast(HERO, rat)}), encoding="utf-8")
    chart = run("tune", file, f"--values 1 --csv {tmp_path}/out.csv").stdout
    table = (tmp_path / "out.csv").read_text("utf-8-sig")
    refusal = run("tune", file, f"--values 1 --csv {file}/\x1bc.csv").stderr
    assert "🐈\u200d⬛" in chart and "🐈\u200d⬛" in table and "\\x1bc.csv" in refusal
    assert not set("\x1b\u202e\x9b") & set(chart + table + refusal)
