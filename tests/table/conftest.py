import pytest

from krallen.table import GameStore


@pytest.fixture
def store(tmp_path):
    return GameStore(tmp_path / "data")
