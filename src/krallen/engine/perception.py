"""The stealth state machine, applied to the creatures of a fight."""

from collections.abc import Collection, Sequence

from krallen.board import Gait, Square, Walker
from krallen.dice import Degree
from krallen.engine.creature import Creature
from krallen.engine.events import Compared, Did, Perceived, Phrase, Rolled
from krallen.engine.fight import Fight, Item
from krallen.engine.lanterns import board_with, relight
from krallen.engine.terms import FIGHTING
from krallen.stealth import Detection, Perception, Secret, perceive, states
from krallen.stealth.senses import EVERYONE
from krallen.stealth.states import HIDDEN, OBSERVED
from krallen.words import Text, verbatim

NOTICING_DISTANCE = 6
"""From how many squares a passer-by may notice a concealed object (S10)."""

_PERCEPTIONS_CACHED = 100_000
FINDS = Phrase(Text("{who} finds: {what}.", "{who} findet: {what}."))


def look(fight: Fight, subject: Creature, observer: Creature, at: Square | None = None) -> Perception:
    """Returns what the observer makes of the subject, where that stands or at `at`. Nothing is asked more often."""
    board = fight.board
    if at is None:
        at = subject.at
    elif subject.lit:
        board = board_with(fight, subject, at)
    # The perception key covers none of these, so the result is not cached.
    if subject.overruled or subject.taking_cover or (observer.senses.special and subject.airborne):
        return perceive(board, fight.scene.earshot, observer, subject, at)
    key = board, observer.at, at, observer.perception_key, subject.perception_key
    try:
        return fight.compiled.perceptions[key]
    except KeyError:
        if len(remembered := fight.compiled.perceptions) >= _PERCEPTIONS_CACHED:
            remembered.clear()
        found = remembered[key] = perceive(board, fight.scene.earshot, observer, subject, at)
        return found


def detection(fight: Fight, subject: Creature, observer: Creature) -> Detection:
    if observer.id in subject.secrets:
        return subject.secrets[observer.id].state
    return states.plain_state(look(fight, subject, observer)) if fight.house.stealth else OBSERVED


def knows_square(fight: Fight, observer: Creature, subject: Creature) -> bool:
    """Returns whether a creature is an ally, observed or hidden. Within earshot that needs no look."""
    if subject.side == observer.side:
        return True
    if observer.id in subject.secrets:
        return subject.secrets[observer.id].state <= HIDDEN
    if subject.at - observer.at in fight.compiled.in_earshot and not observer.senses.deaf:
        return True
    return detection(fight, subject, observer) <= HIDDEN


def set_up_secrets(fight: Fight, newcomers: Collection[Creature]) -> None:
    """Sets up every pair that one of these creatures is in."""
    if relight(fight):
        update_all_secrets(fight)
    for subject in fight.creatures.values():
        new = subject in newcomers
        if new and subject.hero and any(state != "observed" for state in subject.sheet.detection.values()):
            subject.lurking = True
        for observer in fight.creatures.values() if new else newcomers:
            if observer.side == subject.side:
                continue
            given = subject.sheet.detection.get(observer.id) or subject.sheet.detection.get(EVERYONE)
            if given and (new or observer.id in subject.sheet.detection):
                secret = secret_that_holds(fight, subject, observer, states.from_name(given))
            else:
                unseen = subject.invisible and not observer.senses.see_invisible
                secret = states.at_first(look(fight, subject, observer), unseen) if fight.house.stealth else None
            if secret:
                subject.secrets[observer.id] = secret


def secret_that_holds(fight: Fight, subject: Creature, observer: Creature, secret: Secret | None) -> Secret | None:
    """Returns what is left of a pair's secret. With stealth off, a secret is the GM's doing and only the GM ends it."""
    return states.settled(secret, look(fight, subject, observer)) if secret and fight.house.stealth else secret


def set_secret(fight: Fight, subject: Creature, observer: Creature, secret: Secret | None) -> None:
    """Gives a pair its next secret, as far as that holds where the two stand."""
    secret = secret_that_holds(fight, subject, observer, secret)
    if secret == subject.secrets.get(observer.id):
        return
    before = detection(fight, subject, observer)
    if secret is None:
        del subject.secrets[observer.id]
    else:
        subject.secrets[observer.id] = secret
    after = detection(fight, subject, observer)
    if after is not before:
        fight.tell(Perceived(subject.id, after, whom=observer.id))


def update_secrets(fight: Fight, creature: Creature) -> None:
    """Checks every secret by or from a creature that has moved or changed (S1)."""
    if creature.id in fight.compiled.lanterns and relight(fight):
        update_all_secrets(fight)
    if not fight.house.stealth:
        return
    id, secrets = creature.id, creature.secrets
    for other in fight.opponents[creature.side]:
        if other.id in secrets:
            secret = secrets[other.id]
            if states.settled(secret, look(fight, creature, other)) is not secret:
                set_secret(fight, creature, other, secret)
        if id in other.secrets:
            secret = other.secrets[id]
            if states.settled(secret, look(fight, other, creature)) is not secret:
                set_secret(fight, other, creature, secret)
    if fight.objects:
        notice_objects(fight)


def begin_move(fight: Fight, mover: Creature, walker: Walker) -> None:
    """Notes whether a move takes its creature into the air or out of it, which matters to tremorsense (S11)."""
    flies = walker.in_feet and walker.gait is Gait.FLY
    if flies != mover.flew:
        mover.flew = flies
        update_secrets(fight, mover)


def update_all_secrets(fight: Fight) -> None:
    relight(fight)
    for subject in fight.creatures.values():
        for id, secret in list(subject.secrets.items()):
            set_secret(fight, subject, fight.creatures[id], secret)
    notice_objects(fight)


def reveal(fight: Fight, creature: Creature, but_for: Collection[str] = ()) -> None:
    """Ends a creature's hiding (S6), so that what it carries may be noticed (S10)."""
    creature.lurking = False
    for id, secret in list(creature.secrets.items()):
        if (secret.hiding or secret.diverted) and id not in but_for:
            observer = fight.creatures[id]
            if fight.house.stealth:
                set_secret(fight, creature, observer, states.revealed(secret, look(fight, creature, observer)))
            elif secret.ambush:
                give_away(fight, creature, observer)
    if fight.objects:
        notice_objects(fight)


def diverted_by(creature: Creature) -> list[str]:
    return [id for id, secret in creature.secrets.items() if secret.diverted]


def end_diversion(fight: Fight, creature: Creature, observers: Collection[str]) -> None:
    """Ends a creature's diversion for these observers (S13)."""
    for id in diverted_by(creature):
        if id in observers:
            set_secret(fight, creature, fight.creatures[id], states.after_diversion(creature.secrets[id]))
    if fight.objects:
        notice_objects(fight)


def judge_sneak(fight: Fight, rolled: Rolled, observer: Creature, state: Detection, path: Sequence[Square]) -> None:
    """Holds a Sneak against an observer to whom it had this state on the path's first square (S5)."""
    sneak = fight.creatures[rolled.who]
    along = [look(fight, sneak, observer, at) for at in path]
    if not states.meets_sneak(state, along):
        return
    degree = compare(fight, rolled, observer, states.shelter_along(along)) if along[-1].screened else Degree.FAILURE
    blundered = degree is Degree.CRITICAL_FAILURE
    result = states.after_sneaking(state, along[-1], degree >= Degree.SUCCESS, blundered)
    set_secret(fight, sneak, observer, states.keeping_diversion(sneak.secrets.get(observer.id), result))
    if blundered and observer.id not in sneak.secrets:
        # It was observed all the way, and so was what it carries (S10).
        for item in fight.objects.values():
            for at, step in zip(path, along, strict=True):
                if item.keeper == sneak.id and step.seen:
                    notice_object(fight, item, observer, at)


def give_away(fight: Fight, subject: Creature, observer: Creature) -> None:
    """Tells the observer the subject's square. With stealth off, that leaves nothing of an ambush."""
    if secret := subject.secrets.get(observer.id):
        over = secret.ambush and not secret.pinned and not fight.house.stealth
        set_secret(fight, subject, observer, None if over else states.given_away(secret))


def compare(fight: Fight, rolled: Rolled, opponent: Creature, shelter: int, seeking: bool = False) -> Degree:
    """Holds a secret roll against one opponent, and explains it to the GM (S3)."""
    difficulty, reasons = fight.rules.secret_difficulty(rolled.check, opponent, shelter, seeking)
    degree = fight.rules.degree(rolled, difficulty)
    if seeking or opponent.status == FIGHTING:
        fight.tell(Compared(rolled.who, rolled.total, difficulty, reasons, degree, whom=opponent.id))
    return degree


def notice_objects(fight: Fight) -> None:
    """Holds the roll of each object concealed on a person against those who now observe its carrier (S10)."""
    for item in fight.objects.values():
        carrier = fight.creatures.get(item.keeper)
        if item.roll is not None and carrier is not None:
            for other in fight.enemies_of(carrier):
                if detection(fight, carrier, other) is OBSERVED:
                    notice_object(fight, item, other, carrier.at)


def notice_object(fight: Fight, item: Item, observer: Creature, at: Square) -> None:
    """Gives an observer of the carrier, which stands at `at`, its chance to notice a concealed object."""
    carrier = fight.creatures[item.keeper]
    if item.roll is None or not fight.house.stealth or observer.status != FIGHTING or observer.id in item.found_by:
        return
    if (
        fight.board is None
        or fight.board.range_between(observer.at, observer.size, at, carrier.size) <= NOTICING_DISTANCE
    ):
        difficulty, reasons = fight.rules.secret_difficulty(item.roll.check, observer, 0, False)
        degree = fight.rules.degree(item.roll, difficulty)
        if degree < Degree.SUCCESS or observer.id not in item.fooled:
            what = verbatim(item.name)
            fight.tell(Compared(carrier.id, item.roll.total, difficulty, reasons, degree, what, whom=observer.id))
        if degree < Degree.SUCCESS:
            find(fight, item, observer)
        elif observer.id not in item.fooled:
            item.fooled = [*item.fooled, observer.id]


def find(fight: Fight, item: Item, finder: Creature) -> None:
    if finder.id not in item.found_by:
        item.found_by = sorted([*item.found_by, finder.id])
        fight.tell(Did(finder.id, FINDS, verbatim(item.name)))
