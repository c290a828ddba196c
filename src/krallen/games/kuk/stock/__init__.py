"""The K&K creatures that every library holds."""

from pathlib import Path

from krallen.files.stock import Stock
from krallen.words import Text

STOCK = Stock(Path(__file__).parent, party_name=Text("The five friends", "Die fünf Gefährten"))
