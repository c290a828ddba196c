"""How a game's journal is divided into evenings. A new one begins when play goes on after a long break."""

from datetime import date
from typing import NamedTuple

from msgspec import structs

from krallen.engine.command import Command
from krallen.rules.rulings.creatures import Place
from krallen.rules.rulings.editing import Add, EditScene, Remove, Set
from krallen.table.records import Campaign, EveningStart
from krallen.words import Text

BREAK_SECONDS = 6 * 3600

_PREPARING = (Add, EditScene, Place, Remove, Set)


class Evening(NamedTuple):
    number: int
    """From 1."""
    began: float | None
    """None if it was not recorded."""
    steps: range

    @property
    def title(self) -> Text:
        name = Text("Evening {n}", "Abend {n}").fill(n=self.number)
        if self.began is None:
            return name
        day = date.fromtimestamp(self.began)
        return Text(f"{name.en} · {day.day} {day:%B %Y}", f"{name.de} · {day.day}.{day.month}.{day.year}")


def evenings_of(campaign: Campaign, last_step: int) -> list[Evening]:
    """Returns the evenings up to this step, oldest first."""
    ends = [*(one.first_step for one in campaign.evenings[1:]), last_step + 1]
    return [
        Evening(number, one.began or None, range(one.first_step, end))
        for number, (one, end) in enumerate(zip(campaign.evenings, ends, strict=True), 1)
    ]


def is_play(command: Command) -> bool:
    """Returns whether a command can begin an evening. Edits cannot, since a GM makes them between two evenings."""
    return not isinstance(command, _PREPARING)


def is_over(played: float, now: float) -> bool:
    """Returns whether an evening in which nothing has been `played` since then is over."""
    return now - played >= BREAK_SECONDS


def with_new_evening(campaign: Campaign, step: int, now: float) -> Campaign:
    """Returns the campaign with an evening that begins at this step, or with the edits made for it.

    A game that was only set up gets no second.
    """
    step = campaign.prepared_from or step
    evenings = (*campaign.evenings, EveningStart(step, now)) if step > 1 else (EveningStart(0, now),)
    return structs.replace(campaign, evenings=evenings, prepared_from=None)


def with_edit(campaign: Campaign, step: int, played: float, now: float) -> Campaign:
    """Returns the campaign after an edit at this step. One made after a long break belongs to the next evening."""
    if campaign.prepared_from is None and is_over(played, now):
        return structs.replace(campaign, prepared_from=step)
    return campaign
