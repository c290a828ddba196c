"""Changes of who perceives whom, in as few sentences as will do: one move can change dozens of pairs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from krallen.engine.events import Perceived
from krallen.engine.terms import DETECTIONS
from krallen.stealth import Detection
from krallen.words import Text, listed

# For each state, the phrase for one observer and that for several. Each fits any number of subjects.
_FOR_PLAYERS = (
    (Text("{whom} sees {who}.", "{whom} sieht {who}."), Text("{whom} see {who}.", "{whom} sehen {who}.")),
    (
        Text("{whom} can place {who}, but has no clear view.", "{whom} erahnt {who}, sieht aber nichts Genaues."),
        Text("{whom} can place {who}, but have no clear view.", "{whom} erahnen {who}, sehen aber nichts Genaues."),
    ),
    (
        Text("{whom} has no idea where to find {who}.", "{whom} hat keine Spur von {who}."),
        Text("{whom} have no idea where to find {who}.", "{whom} haben keine Spur von {who}."),
    ),
)
_OBSERVES = (
    Text("{whom} now observes {who}.", "{whom} beobachtet jetzt {who}."),
    Text("{whom} now observe {who}.", "{whom} beobachten jetzt {who}."),
)
_IS_NOW = (
    Text("{who} is now {state} to {whom}.", "{who} ist für {whom} jetzt {state}."),
    Text("{who} are now {state} to {whom}.", "{who} sind für {whom} jetzt {state}."),
)


def changes_in_words(run: Iterable[Perceived], names: Mapping[str, str], gm: bool) -> Iterator[Text]:
    """Yields the sentences for changes that came one after another. Of a pair, only its last state is told."""
    for state, subjects, observers in _bundles(run):
        several = len(observers) > 1
        phrase = (_IS_NOW[len(subjects) > 1] if state else _OBSERVES[several]) if gm else _FOR_PLAYERS[state][several]
        yield phrase.fill(
            who=listed([names[id] for id in subjects]),
            whom=listed([names[id] for id in observers]),
            state=DETECTIONS[state.name.lower()],
        )


def outcome(change: Perceived) -> Text:
    """Returns the same in a word, to follow the comparison that brought it about."""
    return Text("Now {state}.", "Jetzt {state}.").fill(state=DETECTIONS[change.state.name.lower()])


def _bundles(run: Iterable[Perceived]) -> Iterator[tuple[Detection, list[str], tuple[str, ...]]]:
    """Yields each subject with all its observers in one state; subjects that share these go together."""
    observers_of: dict[tuple[str, Detection], list[str]] = defaultdict(list)
    for (subject, observer), state in {(event.who, event.whom or ""): event.state for event in run}.items():
        observers_of[subject, state].append(observer)
    bundles: dict[tuple[Detection, tuple[str, ...]], list[str]] = defaultdict(list)
    for (subject, state), observers in observers_of.items():
        bundles[state, tuple(observers)].append(subject)
    return ((state, subjects, observers) for (state, observers), subjects in bundles.items())
