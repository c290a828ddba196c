"""Hide and Sneak: one secret roll, and a result for each observer (S3 to S5)."""

from collections.abc import Callable, Iterable

from krallen.board import Walker
from krallen.dice import Degree
from krallen.engine import perception
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Did, Phrase, Ruled
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.rolling import roll
from krallen.rules.actions.moving import PACES
from krallen.rules.paths import Walk, hazard_warnings, plan_walk
from krallen.rules.walking import Walked, arrive, walk
from krallen.stealth import Detection, Secret, states
from krallen.stealth.states import OBSERVED, UNDETECTED
from krallen.words import Text, listed

_HIDES = Phrase(Text("{who} tries to hide.", "{who} versucht, sich zu verstecken."))
_IN_PLAIN_VIEW = Text(
    "{who} is in plain view of {what}, and cannot hide there.",
    "{who} ist für {what} offen zu sehen und kann sich dort nicht verstecken.",
)
_WATCHED = Text(
    "{who} was observed by {what} from the start, and no Sneak changes that.",
    "{who} wurde von Anfang an von {what} beobachtet; daran ändert Schleichen nichts.",
)


class Hide(Command, frozen=True, tag="hide"): ...


class HideAction(Action[Hide]):
    command = Hide
    name = Text("Hide", "Verstecken")
    explains = Text(
        "Duck behind cover or into the shadows. One secret roll decides for each enemy from whom you are screened.",
        "Duck dich hinter Deckung oder in den Schatten. Ein verdeckter Wurf entscheidet für jeden Gegner, "
        "vor dem du abgeschirmt bist.",
    )
    group = "stealth"
    reveals = False

    def checks(self, known: Known, plan: Plan[Hide]) -> list[Check]:
        return [known.rules.secret_check(known.me, "hide", plan.command, plan.repeats)]

    def resolve(self, fight: Fight, plan: Plan[Hide]) -> None:
        hider = plan.actor
        hider.lurking = True
        fight.tell(Did(hider.id, _HIDES))
        rolled = roll(fight, hider, self.checks(fight.known_to(hider), plan)[0])
        for observer in fight.enemies_of(hider) if fight.house.stealth else ():
            perceived = perception.look(fight, hider, observer)
            if not states.may_hide(hider.secrets.get(observer.id), perceived):
                continue
            if perception.compare(fight, rolled, observer, perceived.shelter) >= Degree.SUCCESS:
                hidden = states.after_hiding(perception.detection(fight, hider, observer))
                secret = states.keeping_diversion(hider.secrets.get(observer.id), hidden)
                perception.set_secret(fight, hider, observer, secret)
        _tell_gm(fight, hider, _IN_PLAIN_VIEW, lambda observer: not perception.look(fight, hider, observer).screened)


class Sneak(Walk, frozen=True, tag="sneak"): ...


class SneakAction(Action[Sneak, Walker]):
    command = Sneak
    name = Text("Sneak", "Schleichen")
    explains = Text(
        "Move half as far, quietly. A secret roll decides who loses track of you, of those who did not observe you. "
        "End behind cover or in the shadows.",
        "Beweg dich leise, halb so weit. Ein verdeckter Wurf entscheidet, wer deine Spur verliert, sofern er dich "
        "nicht beobachtet hat. Bleib am Ende in Deckung oder im Schatten.",
    )
    group = "stealth"
    provokes = True
    reveals = False
    moves = True
    counts_as = "move"

    def prepare(self, known: Known, plan: Plan[Sneak, Walker]) -> Walker:
        return plan_walk(known, plan, sneaking=True)

    def checks(self, known: Known, plan: Plan[Sneak, Walker]) -> list[Check]:
        return [known.rules.secret_check(known.me, "sneak", plan.command, 0)]

    def warnings(self, known: Known, plan: Plan[Sneak, Walker]) -> list[Text]:
        return hazard_warnings(known, plan)

    def resolve(self, fight: Fight, plan: Plan[Sneak, Walker]) -> None:
        sneak, start = plan.actor, plan.actor.at
        sneak.lurking = True
        unaware = _unaware_of(fight, sneak)
        walked = _walk_unseen(fight, plan, unaware)
        if not walked.stopped:
            rolled = roll(fight, sneak, self.checks(fight.known_to(sneak), plan)[0])
            for id, state in unaware.items():
                perception.judge_sneak(fight, rolled, fight.creatures[id], state, (start, *walked.path))
            _tell_gm(fight, sneak, _WATCHED, lambda one: one.id not in unaware and one.id not in sneak.secrets)
        perception.update_secrets(fight, sneak)
        arrive(fight, sneak, walked, "sneak", told=bool(walked.path) or not plan.path)

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        yield Choice(Sneak(who=me.id), self.name, "to" if known.board else None)
        for pace in me.sheet.paces:
            if known.board and pace != me.sheet.usual_pace:
                label = Text("Sneak: {pace}", "Schleichen: {pace}").fill(pace=PACES[pace])
                yield Choice(Sneak(who=me.id, by=pace), label, "to")


def fools(fight: Fight, command: Command, observer: str) -> bool:
    """Returns whether it is hiding from this observer after a Hide, or that has lost track of it after a Sneak."""
    me = fight.creatures[command.who or ""]
    if isinstance(command, Sneak):
        return perception.detection(fight, me, fight.creatures[observer]) >= UNDETECTED
    return observer in me.secrets and me.secrets[observer].hiding


def _tell_gm(fight: Fight, creature: Creature, text: Text, applies: Callable[[Creature], bool]) -> None:
    """Names, in one line, the observers against whom a roll was of no use."""
    observers = fight.enemies_of(creature) if fight.house.stealth else []
    if names := [one.name for one in observers if one.fighting and applies(one)]:
        fight.tell(Ruled(creature.id, text, listed(names)))


def _unaware_of(fight: Fight, sneak: Creature) -> dict[str, Detection]:
    """Returns the state towards each enemy that does not observe it, unless the GM has pinned that."""
    if not fight.house.stealth:
        return {}
    pinned = {id for id, secret in sneak.secrets.items() if secret.pinned}
    pairs = ((other.id, perception.detection(fight, sneak, other)) for other in fight.enemies_of(sneak))
    return {id: state for id, state in pairs if state is not OBSERVED and id not in pinned}


def _walk_unseen(fight: Fight, plan: Plan[Sneak, Walker], unaware: dict[str, Detection]) -> Walked:
    """Walks the path. Until the roll, the unaware learn nothing of the steps, not even of those across open ground."""
    sneak = plan.actor
    before = {id: secret for id, secret in sneak.secrets.items() if id in unaware}
    sneak.secrets.update({id: Secret(max(state, UNDETECTED), pinned=True) for id, state in unaware.items()})
    sneak.taking_cover = False
    walked = walk(fight, plan, plan.path)
    sneak.secrets = {id: secret for id, secret in sneak.secrets.items() if id not in unaware} | before
    return walked
