import pytest

from krallen.table import Shelf


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "data")
