import subprocess
import sys
from pathlib import Path

import pytest

THREE_TESTS = """
import pytest

@pytest.fixture
def chromium(): ...

def test_plain(): ...

def test_in_a_browser(chromium): ...

@pytest.mark.quick
def test_quick_in_a_browser(chromium): ...
"""


@pytest.mark.parametrize(
    ("arguments", "run"),
    [([], {"test_plain", "test_quick_in_a_browser"}), (["-m", "slow"], {"test_in_a_browser"})],
)
def test_the_quick_and_the_slow_run_share_the_tests_between_them(tmp_path, arguments, run):
    (tmp_path / "test_three.py").write_text(THREE_TESTS)
    plugins = ["--disable-plugin-autoload", "-p", "xdist.plugin", "-p", "tests.selection"]
    command = [sys.executable, "-m", "pytest", *plugins, "-n", "1", "-rp", *arguments]
    root = Path(__file__).parents[1]
    output = subprocess.check_output(command, cwd=tmp_path, env={"PYTHONPATH": str(root)}, text=True)
    assert {line.partition("::")[2] for line in output.splitlines() if line.startswith("PASSED")} == run
