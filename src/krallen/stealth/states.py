"""The four states of a pair of creatures, and every way from one to another (S1 to S7, S9, S11).

Most pairs need no memory: their state follows from a `Perception`. Only a pair with a `Secret` is remembered, so a
fight in which nobody hides pays nothing for stealth. Each function takes a pair's secret, or None, and gives the next
one.
"""

from enum import IntEnum
from typing import Final

from msgspec import Struct, structs

from krallen.stealth.senses import Perception


class Detection(IntEnum):
    """How little an observer knows of a subject."""

    OBSERVED = 0
    HIDDEN = 1
    UNDETECTED = 2
    UNNOTICED = 3


OBSERVED, HIDDEN, UNDETECTED, UNNOTICED = Detection

AMBUSH: Final = "ambush"
"""What a file or the GM may name in place of a state: unnoticed, with no need of cover."""


class Secret(Struct, frozen=True, array_like=True):
    """What must be remembered of a pair."""

    state: Detection
    hiding: bool = True
    pinned: bool = False
    """The GM holds it in this state, whatever happens."""
    awaits_sight: bool = False
    """It is unnoticed only because there has never been a line of sight."""
    ambush: bool = False
    """It stays unnoticed even in plain view, until it gives itself away or is found."""
    diverted: bool = False
    """A diversion keeps it hidden even in plain view, for a moment. It is `hiding` only if it hid since (S13)."""


DIVERTED = Secret(HIDDEN, hiding=False, diverted=True)


def plain_state(perceived: Perception) -> Detection:
    """Returns the state of a subject that keeps no secret (S2)."""
    if perceived.seen:
        return OBSERVED
    return HIDDEN if perceived.heard or perceived.sensed else UNDETECTED


def at_first(perceived: Perception, invisible: bool) -> Secret | None:
    """Returns the secret of a pair at set-up (S2)."""
    if not perceived.in_line:
        return settled(Secret(UNNOTICED, hiding=invisible, awaits_sight=True), perceived)
    return settled(Secret(UNDETECTED), perceived) if invisible else None


def declared(state: Detection, pinned: bool = False) -> Secret | None:
    """Returns the secret for a state that the file or the GM gives. It counts as having hidden."""
    return Secret(state, state is not OBSERVED, pinned) if pinned or state is not OBSERVED else None


def from_name(name: str, pinned: bool = False) -> Secret | None:
    """Returns the secret that a file or the GM declares with the name of a state, or with `ambush`."""
    if name == AMBUSH:
        return Secret(UNNOTICED, pinned=pinned, ambush=True)
    return declared(Detection[name.upper()], pinned)


def with_pin(secret: Secret | None, state: Detection, pinned: bool) -> Secret | None:
    """Returns a pair in this state, as it is but for the GM's pin."""
    if secret is None or state is OBSERVED:
        return declared(state, pinned=True) if pinned else None
    return structs.replace(secret, pinned=pinned)


def settled(secret: Secret | None, perceived: Perception) -> Secret | None:
    """Returns what is left of a secret where the two now stand (S1, S2, S11)."""
    if secret is None or secret.pinned or secret.ambush:
        return secret
    if secret.diverted:
        return _settled_diversion(secret, perceived)
    if not perceived.screened:
        return None
    if secret.awaits_sight and perceived.seen and not perceived.in_line:  # A precise sense that needs no line of sight.
        return None
    if perceived.sensed:
        return Secret(HIDDEN) if secret.hiding else None
    if secret.awaits_sight and perceived.in_line:
        return Secret(UNDETECTED) if secret.hiding else None
    if secret.state is HIDDEN and not (perceived.seen or perceived.heard):
        return Secret(UNDETECTED)
    return secret


def _settled_diversion(secret: Secret, perceived: Perception) -> Secret:
    left = settled(structs.replace(secret, diverted=False), perceived) if secret.hiding else None
    left = structs.replace(left, diverted=True) if left else DIVERTED
    return secret if left == secret else left


def keeping_diversion(before: Secret | None, after: Secret | None) -> Secret | None:
    """Returns the result of a Hide or a Sneak, with the diversion that was under way."""
    return structs.replace(after, diverted=True) if after and before and before.diverted else after


def after_diversion(secret: Secret) -> Secret | None:
    """Returns what is left when a diversion ends (S13)."""
    return structs.replace(secret, diverted=False) if secret.hiding else None


def may_hide(secret: Secret | None, perceived: Perception) -> bool:
    """Returns whether a Hide is rolled against this observer (S4)."""
    return perceived.screened and not (secret and (secret.hiding or secret.pinned))


def after_hiding(state: Detection) -> Secret:
    """Returns the secret after a Hide that succeeded: hidden, or whatever better state it had."""
    return Secret(max(state, HIDDEN))


def meets_sneak(state: Detection, along_path: list[Perception]) -> bool:
    """Returns whether a Sneak is rolled against an observer to whom the sneak had this state at its start (S5)."""
    if state is OBSERVED:
        return False
    if any(step.in_line or step.seen for step in along_path):
        return True
    return state is not UNNOTICED and any(step.heard for step in along_path)


def shelter_along(path: list[Perception]) -> int:
    """Returns the cover that counts for a Sneak: the lowest on its path (S5)."""
    return min(step.shelter for step in path)


def after_sneaking(state: Detection, at_end: Perception, passed: bool, blundered: bool) -> Secret | None:
    """Returns a Sneak's result against one observer (S5). `blundered` is a critical failure."""
    if not at_end.screened or (blundered and at_end.seen):
        return None
    return Secret(max(state, UNDETECTED) if passed else HIDDEN)


def after_seeking(secret: Secret, perceived: Perception, steps: int) -> Secret | None:
    """Returns the secret after a Seek that gained one step or two. What cannot be seen is never observed (S7)."""
    if min(secret.state, UNDETECTED) - steps <= OBSERVED and perceived.seen:
        return None
    return given_away(secret)


def given_away(secret: Secret | None) -> Secret | None:
    """Returns the secret once speech, pointing or a collision has told the square: at least hidden (S6, S7, S9)."""
    if secret is None or secret.pinned:
        return secret
    return Secret(HIDDEN, secret.hiding, diverted=secret.diverted) if secret.hiding or secret.diverted else None


def revealed(secret: Secret | None, perceived: Perception) -> Secret | None:
    """Returns the secret once hiding ends (S6). One that was never in sight stays unnoticed until it is (S2)."""
    if secret is None or secret.pinned:
        return secret
    if secret.state is UNNOTICED and not perceived.in_line:
        return Secret(UNNOTICED, hiding=False, awaits_sight=True)
    return None
