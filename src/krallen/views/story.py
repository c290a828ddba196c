"""Events in words, for one viewer and one language."""

from typing import Literal, NamedTuple

from krallen.board import square_name
from krallen.engine import events
from krallen.engine.events import Event, Exposure
from krallen.engine.fight import Fight
from krallen.engine.steps import Report
from krallen.engine.terms import COVER, FIGHTING
from krallen.engine.witnesses import ALLY
from krallen.rules.abilities.wording import CLOCKS
from krallen.views import rolls
from krallen.views.detection_changes import changes_in_words, outcome
from krallen.views.viewer import Viewer
from krallen.words import Language, Text, verbatim

Kind = Literal["action", "turn", "round", "ruling", "secret"]

_SOMEONE, _SOMEONE_ELSE = Text("Someone", "Jemand"), Text("someone", "jemanden")

_THE_GM = Text("The GM", "Die Spielleitung")
_MOVES = {
    "move": (Text("{who} moves to {to}.", "{who} geht nach {to}."), Text("{who} moves.", "{who} bewegt sich.")),
    "step": (
        Text("{who} steps to {to}.", "{who} macht einen Schritt nach {to}."),
        Text("{who} takes a step.", "{who} macht einen Schritt."),
    ),
    "sprint": (Text("{who} sprints to {to}.", "{who} sprintet nach {to}."), Text("{who} sprints.", "{who} sprintet.")),
    "sneak": (Text("{who} sneaks to {to}.", "{who} schleicht nach {to}."), Text("{who} sneaks.", "{who} schleicht.")),
    "shoved": (
        Text("{who} is shoved to {to}.", "{who} wird nach {to} geschubst."),
        Text("{who} is shoved.", "{who} wird geschubst."),
    ),
    "placed": (
        Text("{who} is now on {to}.", "{who} steht jetzt auf {to}."),
        Text("{who} moves.", "{who} bewegt sich."),
    ),
}
_STATUSES = {
    "fighting": Text("{who} can act again.", "{who} kann wieder handeln."),
    "defeated": Text("{who} is defeated.", "{who} ist besiegt."),
    "unconscious": Text("{who} is unconscious.", "{who} ist bewusstlos."),
    "down": Text("{who} goes down.", "{who} geht zu Boden."),
    "dying": Text("{who} is dying, and needs help soon.", "{who} ist in Lebensgefahr und braucht bald Hilfe."),
    "dead": Text("{who} dies.", "{who} stirbt."),
    "fallen": Text("{who} falls into the depths.", "{who} stürzt in die Tiefe."),
    "fled": Text("{who} flees.", "{who} flieht."),
    "surrendered": Text("{who} gives up.", "{who} gibt auf."),
}
_NOBODY_HIDING = Text(
    "That roll meets nobody: nothing is hiding from {who} there.",
    "Der Wurf gilt gegen niemanden: Dort versteckt sich nichts vor {who}.",
)
_AGAINST_NOBODY = {
    "hide": Text(
        "That roll meets nobody, so {who} hides from nobody new.",
        "Der Wurf gilt gegen niemanden: {who} versteckt sich damit vor niemandem neu.",
    ),
    "sneak": Text(
        "That roll meets nobody, so it changes nothing.", "Der Wurf gilt gegen niemanden und ändert deshalb nichts."
    ),
    "conceal": Text(
        "That roll meets nobody yet. It is kept for whoever observes {who} from nearby.",
        "Der Wurf gilt noch gegen niemanden. Er zählt, sobald jemand {who} aus der Nähe beobachtet.",
    ),
    "seek": _NOBODY_HIDING,
    "look_around": _NOBODY_HIDING,
}
_COMPARED = Text("For {whom}: {total} against {n}, {degree}.", "Bei {whom}: {total} gegen {n}, {degree}.")
_NAMED_COMPARED = Text(
    "{who}, for {whom}: {total} against {n}, {degree}.", "{who}, bei {whom}: {total} gegen {n}, {degree}."
)
_OBJECT_COMPARED = Text(
    "{who} has concealed “{what}”. For {whom}: {total} against {n}, {degree}.",
    "{who} hat „{what}“ verborgen. Bei {whom}: {total} gegen {n}, {degree}.",
)
_STASH_COMPARED = Text(
    "For the stash of “{what}”: {total} against {n}, {degree}.",
    "Beim Versteck von „{what}“: {total} gegen {n}, {degree}.",
)


class Line(NamedTuple):
    text: str
    kind: Kind = "action"
    faces: rolls.Faces | None = None
    details: tuple[str, ...] = ()
    """Where its numbers come from."""
    roll: str | None = None
    """For a roll, be it Krallen's or typed in, its purpose."""


def witnessed(report: Report, fight: Fight, viewer: Viewer) -> bool:
    return any(viewer.witnessed(fight, event) for event in report.events)


def story_of(report: Report, fight: Fight, viewer: Viewer, language: Language) -> list[Line]:
    """Returns what a viewer is told of one step. `fight` may be any later state of the same game."""
    gm, lines, changes = viewer.kind == "gm", list[Line](), list[events.Perceived]()
    several_roll = gm and len({event.who for event in report.events if isinstance(event, events.Rolled)}) > 1
    # Players are not told how the sight of a hero changes in the step in which that hero drops.
    dropped = {one.who for one in report.events if isinstance(one, events.StatusChanged) and one.status != FIGHTING}

    def tell_changes() -> None:
        lines.extend(
            Line(one.say(language), "secret" if gm else "action") for one in changes_in_words(changes, report.names, gm)
        )
        changes.clear()

    for place, event in enumerate(report.events):
        seen = viewer.witnessed(fight, event)
        if seen is None:
            continue
        if not isinstance(event, events.Perceived):
            tell_changes()
            who = report.names.get(event.subject or "") if seen[0] else None
            who = _THE_GM.say(language) if event.subject == "" else who
            whom = report.names.get(event.whom or "") if seen[1] else None
            narrator = _Narrator(fight, language, who or _SOMEONE, whom or _SOMEONE_ELSE, seen[0] is ALLY, several_roll)
            if line := narrator.line(event):
                lines.append(line)
            if gm and fight.house.stealth and (remark := _against_nobody(event, report, place)):
                lines.append(Line(narrator.say(remark), "secret"))
        elif gm and event.witnesses:
            continue  # It tells a hero how things stand in the end. The GM was told as each secret changed.
        elif gm and place and _brought_about(report.events[place - 1], event):
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {outcome(event).say(language)}")
        elif gm or event.whom not in dropped:
            changes.append(event)
    tell_changes()
    return lines


def _against_nobody(event: Event, report: Report, place: int) -> Text | None:
    """Returns what to tell the GM if the event at this place is a secret roll that was then compared with nothing."""
    if not isinstance(event, events.Rolled) or event.check.purpose not in _AGAINST_NOBODY:
        return None
    purpose = event.check.purpose
    own = (one for one in report.events[place:] if isinstance(one, events.Compared) and one.who == event.who)
    about_object = (one.what is not None and one.whom is not None for one in own)
    return None if (purpose == "conceal") in about_object else _AGAINST_NOBODY[purpose]


def _brought_about(before: Event, change: events.Perceived) -> bool:
    pair = {change.who, change.whom}
    return isinstance(before, events.Compared) and before.what is None and {before.who, before.whom} == pair


class _Narrator(NamedTuple):
    fight: Fight
    language: Language
    who: str | Text
    whom: str | Text
    inside: bool
    """The viewer is the GM or on the side of `who`, and may know its sheet."""
    several_roll: bool
    """The step has rolls of more than one creature, so a comparison must say whose it is."""

    def say(self, phrase: Text, **gaps: object) -> str:
        return phrase.say(self.language, who=self.who, whom=self.whom, **gaps)

    def line(self, event: Event) -> Line | None:
        match event:
            case events.Did():
                phrase = event.phrase.own if self.inside else event.phrase.outward
                return Line(self.say(phrase, what=event.what, amount=event.amount)) if phrase else None
            case events.Ruled():
                kind: Kind = "secret" if event.exposed is Exposure.GM else "ruling"
                return Line(self.say(event.text, what=event.what, amount=event.amount), kind)
            case events.Rolled():
                return self.rolled(event)
            case events.Compared():
                return self.compared(event)
            case events.Attacked():
                return self.attacked(event)
            case events.Moved():
                there, nowhere = _MOVES["move" if event.manner == "sneak" and not self.inside else event.manner]
                return Line(self.say(there, to=square_name(event.path[-1])) if event.path else self.say(nowhere))
            case events.Hurt():
                return self.hurt(event)
            case events.ConditionChanged():
                return self.condition_changed(event)
            case events.StatusChanged():
                if event.status in self.fight.scene.names:
                    return Line(self.say(verbatim("{who}: {word}."), word=self.fight.scene.names[event.status]))
                return Line(self.say(_STATUSES[event.status]))
            case events.TurnBegan():
                return Line(self.say(Text("{who}'s turn.", "{who} ist am Zug.")), "turn")
            case events.RoundBegan():
                return Line(self.say(Text("Round {n}", "Runde {n}"), n=event.round), "round")
            case _:
                words = event.in_words(events.Telling(self.who, self.whom, self.inside, self.fight.compiled.word_for))
                return words and Line(words.say(self.language), "secret" if event.exposure is Exposure.GM else "action")

    def rolled(self, event: events.Rolled) -> Line:
        text = self.say(
            verbatim("{who}, {purpose}: {result}"),
            purpose=rolls.purpose_of(event.check, self.fight.rules),
            result=rolls.result_in_words(event, self.language),
        )
        details = rolls.explanation(event.check, self.language) if self.inside else ()
        kind: Kind = "secret" if event.check.secret else "action"
        return Line(text, kind, rolls.faces(event, self.fight), details, event.check.purpose)

    def compared(self, event: events.Compared) -> Line:
        """Tells how a secret roll went against one opponent.

        The engine takes a hider's cover off the difficulty. With `cover_helps_roll` it is told as a bonus.
        """
        total, difficulty, reasons = verbatim(str(event.total)), event.difficulty, event.difficulty_from
        cover = -sum(value for name, value in reasons if name == COVER)
        d20 = self.fight.rules.cover_helps_roll
        degree = (
            rolls.d20_degree_in_words(event.total, difficulty, event.degree) if d20 else rolls.DEGREES[event.degree]
        )
        if cover > 0 and d20:
            total = verbatim("{total} + {cover} ({word})").fill(total=total, cover=cover, word=COVER)
            difficulty, reasons = difficulty + cover, [part for part in reasons if part[0] != COVER]
        if event.what is None:
            phrase = _NAMED_COMPARED if self.several_roll else _COMPARED
        else:
            phrase = _STASH_COMPARED if event.whom is None else _OBJECT_COMPARED
        text = self.say(phrase, what=event.what, total=total, n=difficulty, degree=degree)
        return Line(text, "secret", None, (rolls.difficulty_in_words(difficulty, reasons, self.language),))

    def attacked(self, event: events.Attacked) -> Line:
        if event.square is not None:
            phrase = Text("{who} attacks the square {square}{how}.", "{who} greift das Feld {square} an{how}.")
        elif event.opportunity:
            phrase = self.fight.rules.opportunity_told
        else:
            phrase = Text("{who} attacks {whom}{how}.", "{who} greift {whom} an{how}.")
        how = ", ".join(name.say(self.language) for name in (event.weapon, *event.manoeuvres))
        return Line(self.say(phrase, square=square_name(event.square or 0), how=f" ({how})" if self.inside else ""))

    def hurt(self, event: events.Hurt) -> Line:
        if not event.amount:
            return Line(self.say(Text("{who} takes no damage.", "{who} erleidet keinen Schaden.")))
        text = self.say(Text("{who} takes {n} damage", "{who} erleidet {n} Schaden"), n=event.amount)
        if event.cause:
            text += f" ({self.fight.compiled.word_for(event.cause).say(self.language)})"
        if self.inside:
            text += f": {self.fight.rules.health_in_words(event).say(self.language)}"
        return Line(f"{text}.")

    def condition_changed(self, event: events.ConditionChanged) -> Line:
        name = self.fight.compiled.word_for(event.condition).say(self.language)
        if not event.gained:
            return Line(self.say(Text("{who}: “{name}” ends.", "{who}: „{name}“ endet."), name=name))
        if event.lowered:
            drops = Text("{who}: “{name}” drops to {n}.", "{who}: „{name}“ sinkt auf {n}.")
            return Line(self.say(drops, name=name, n=event.value))
        if event.value:
            name += f" {event.value}"
        rounds = f" {self.say(CLOCKS[None][event.rounds > 1], n=event.rounds)}" if event.rounds and self.inside else ""
        return Line(self.say(Text("{who} gains “{name}”{n}.", "{who} erhält „{name}“{n}."), name=name, n=rounds))
