"""The lab's figures in words, for the terminal and the screen alike."""

from collections.abc import Iterable, Iterator

from krallen.engine.terms import side_name
from krallen.lab.tally import Risk, Share, Tally
from krallen.words import Text, decimal

FATE_NAMES: dict[Risk, Text] = {
    "defeat": Text("Defeat", "Niederlage"),
    "wound": Text("Wound", "Verletzung"),
    "scar": Text("Scar", "Narbe"),
    "down": Text("Goes down", "Geht zu Boden"),
    "dying": Text("Dying", "Sterbend"),
    "death": Text("Dies", "Stirbt"),
}
RISK_NAMES: dict[Risk, Text] = {
    "defeat": Text("the party loses", "die Gruppe verliert"),
    "wound": Text("someone is wounded", "jemand wird verletzt"),
    "scar": Text("someone keeps a scar", "jemand behält eine Narbe"),
    "down": Text("someone goes down", "jemand geht zu Boden"),
    "dying": Text("someone is left dying", "jemand bleibt sterbend liegen"),
    "death": Text("someone dies", "jemand stirbt"),
}
DRAW = Text("Draw", "Unentschieden")
WINS = Text("Wins", "Siege")
INTERVAL = Text("95% interval", "95-%-Intervall")
ANYONE = Text("Any of them", "Irgendwer")
BEGINNERS = Text("Beginners", "Neulinge")
SKILLED = Text("Skilled players", "Erfahrene")
NOT_JUDGED = Text("What the bots could not judge", "Was die Bots nicht beurteilen konnten")

_MOST_NAMED = 12
_SPAN = Text("{low} to {high}%", "{low} bis {high}\N{NO-BREAK SPACE}%")


def span(share: Share) -> Text:
    """Returns the confidence interval in words."""
    low, high = (decimal(100 * bound) for bound in share.interval)
    return _SPAN.fill(low=low, high=high)


def length(tally: Tally) -> Text:
    phrase = Text(
        "Rounds: {mean} on average. Nine fights in ten are over by round {most}.",
        "Runden: im Schnitt {mean}. Neun von zehn Kämpfen sind spätestens in Runde {most} vorbei.",
    )
    return phrase.fill(mean=decimal(tally.mean_rounds), most=tally.rounds_at(0.9))


def ending(winner: str | None) -> Text:
    if winner is None:
        return Text("The fight is a draw.", "Der Kampf endet unentschieden.")
    return Text("Winner: {side}", "Gewonnen: {side}").fill(side=side_name(winner))


def with_details(name: str, details: Iterable[Text | str]) -> Iterator[Text]:
    """Yields such as “Wolf (Howl, Bite)”, if there are any details."""
    return naming(Text("{who} ({names})", "{who} ({names})"), details, who=name)


def naming(phrase: Text, names: Iterable[Text | str], **gaps: object) -> Iterator[Text]:
    """Yields the phrase with these names in it, if there are any."""
    distinct = [Text(name, name) if isinstance(name, str) else name for name in dict.fromkeys(names)]
    if distinct:
        more = ", …" * (len(distinct) > _MOST_NAMED)
        listed = Text(*(", ".join(words) + more for words in zip(*distinct[:_MOST_NAMED], strict=True)))
        yield phrase.fill(names=listed, **gaps)
