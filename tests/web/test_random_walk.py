"""Short walks. `python -m tests.web.walker` takes long ones."""

from contextlib import closing

import pytest

from tests.web.browser import Visitors
from tests.web.walker.walk import Walk


@pytest.mark.parametrize("seed", [0, 1])
def test_no_move_raises_and_open_pages_show_what_fresh_ones_would(chromium, tmp_path, seed):
    with closing(Visitors(chromium)) as visitors:
        walk = Walk(visitors, tmp_path, seed)
        findings = list(walk.findings(75))
    assert not findings, "\n\n".join(findings)
    assert walk.counts["pages compared"] == 9
