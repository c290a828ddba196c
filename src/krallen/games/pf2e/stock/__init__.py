"""The Pathfinder creatures that every library holds."""

from pathlib import Path

from krallen.files.stock import Stock

STOCK = Stock(Path(__file__).parent)
