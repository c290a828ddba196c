"""Foundry's "rule elements", by which items change an actor's numbers.

The sheet shows a creature at rest: under no passing effect, and with no particular target. A rule that could change a
number and is left out is named in the notes, as depending on the situation or as not understood.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice

from krallen.files.errors import FileError
from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.importers.foundry.formulas import MAX_LENGTH, NotUnderstood, calculate
from krallen.games.pf2e.importers.foundry.items import Item
from krallen.games.pf2e.importers.foundry.predicates import Facts, Truth, holds
from krallen.games.pf2e.importers.foundry.relevance import (
    could_matter,
    has_no_place,
    is_sought_when_needed,
    where_it_counts,
)
from krallen.games.pf2e.importers.foundry.rule import MODES, Rule, choices_of, is_active, rules_of
from krallen.games.pf2e.importers.notes import CreatureNotes, some
from krallen.words import Text

_MAX_RULES = 5000
_MAX_STEPS = 300_000
"""Rules met, options tested and references followed. Rules times weapons could otherwise take hours."""
_MAX_NESTED_PATHS = 5

_PLACEHOLDER = re.compile(r"\{((?:actor|item|rule)\|[^{}]+)\}")
_NUMBERED_OPTIONS = {
    "skill": "skills",
    "attribute": "abilities",
    "attack": "proficiencies.attacks",
    "defense": "proficiencies.defenses",
}


class Rules:
    """An actor's lasting rules, and the means to apply them."""

    def __init__(self, level: int, system: LooseJson, items: list[Item], facts: Facts, notes: CreatureNotes) -> None:
        self.base_values: dict[str, int] = {"level": level, "details.level.value": level}
        """What the importer has worked out, by Foundry's paths, before any rule changes it."""
        self._system, self.notes, self._lasting = system, notes, facts
        self._at_rest = Facts(complete=("self:effect:", "self:condition:"))
        self._situational: dict[str, None] = {}
        self._changing: dict[str, object] = {}
        self._steps = 0
        self._by_target: dict[str, dict[str, list[Rule]]] = {}
        every = list(islice(rules_of(system, items), _MAX_RULES + 1))
        if len(every) > _MAX_RULES:
            raise _too_many()
        self._choices = choices_of(every)
        self._passing = [rule for rule in every if rule.item.type == "effect"]
        self._rules = [rule for rule in every if rule.item.type not in ("effect", "condition") and is_active(rule)]
        self._learn_options()

    def of(self, key: str, *targets: str) -> list[Rule]:
        """The rules of one kind on any of these selectors or paths, or all of that kind, in the order they act."""
        if key not in self._by_target:
            index: dict[str, list[Rule]] = defaultdict(list)
            for rule in self._rules:
                if rule.key == key:
                    for target in ("", *self.targets(rule)):
                        index[target].append(rule)
            self._by_target[key] = index
        found = dict.fromkeys(rule for target in targets or [""] for rule in self._by_target[key].get(target, ()))
        for rule in found:
            self._count_step()
            rule.was_met = True
        return sorted(found, key=lambda rule: rule.priority)

    def skip(self, key: str, *targets: str) -> None:
        """Keeps rules out of the notes, since a stored number includes them already."""
        self.of(key, *targets)

    def set_aside(self, item: Item) -> None:
        """Drops the rules of an item that a key of the sheet stands for. Its flags stay, for others to refer to."""
        self._rules = [rule for rule in self._rules if rule.item is not item or rule.key == "ActiveEffectLike"]
        self._by_target.clear()

    def applies(self, rule: Rule, *facts: Facts, key: str = "predicate") -> bool:
        """Returns whether a rule counts at rest, given further facts such as a weapon's.

        If that can change, it is noted.
        """
        with self.reading(rule):
            always = self._holds(rule, key, facts)
            if always is None:
                self.note_situational(rule)
                return self._holds(rule, key, (*facts, self._at_rest)) is True
            return always
        return False

    @contextmanager
    def reading(self, rule: Rule) -> Iterator[None]:
        """Turns `NotUnderstood` into a note on this rule."""
        try:
            yield
        except NotUnderstood:
            self.note_not_understood(rule)

    def text(self, rule: Rule, key: str) -> str:
        """Returns a text of a rule, with placeholders such as `{item|id}` filled in. Raises `NotUnderstood`."""
        return self._filled(rule, rule.fields[key].text)

    def texts(self, rule: Rule, key: str) -> list[str]:
        """Returns the same for a list of texts, or a single one."""
        return [self._filled(rule, text) for text in rule.fields[key].texts]

    def number(self, rule: Rule, key: str = "value", weapon: Facts | None = None) -> int:
        """Returns a number of a rule, which may be a formula or a table by level. Raises `NotUnderstood`."""
        return int(self._real(rule, rule.fields[key], weapon))

    def changed(self, old: int, rule: Rule, weapon: Facts | None = None) -> int:
        """Returns a number after a rule has added to it, raised it or the like. Raises `NotUnderstood`."""
        if rule.mode not in MODES:
            raise NotUnderstood
        new = MODES[rule.mode][1](old, self._real(rule, rule.fields["value"], weapon))
        if abs(new) > 1e6:
            raise NotUnderstood
        return int(new)

    def value_at(self, path: str, base: int | None = None) -> int:
        """Returns the actor's number at a path such as `skills.stealth.rank`, after the rules that change it."""
        return LooseJson(self._changed_at(path, self.base_values.get(path, 0) if base is None else base)).whole

    def note_situational(self, rule: Rule) -> None:
        self._situational[rule.item.name] = None
        self._mark(rule)

    def note_not_understood(self, rule: Rule) -> None:
        self.notes.add(
            "A rule of “{name}” was not understood and was left out. It may change a number on the sheet.",
            "Eine Regel von „{name}“ war nicht zu verstehen und fehlt. Sie könnte einen Wert im Bogen ändern.",
            name=rule.item.name,
        )
        self._mark(rule)

    def _mark(self, rule: Rule) -> None:
        if rule.item.type == "spell":  # Its ability is marked instead.
            return
        for counts in where_it_counts(rule.key, rule.fields, self.targets(rule)):
            self.notes.unapplied(counts, rule.item.name)

    def note_the_rest(self) -> None:
        """Names what could matter and was not used. To be called once every number has been worked out."""
        for rule in self._rules:
            targets = self.targets(rule)
            unused = not (rule.was_met or is_sought_when_needed(rule.key, targets))
            with self.notes.about(rule.item.name) if rule.item.type in ("weapon", "melee") else nullcontext():
                if has_no_place(rule.key, rule.fields, targets):
                    if self.applies(rule):
                        self.note_situational(rule)
                elif unused and could_matter(rule.key, rule.fields, targets) and self.applies(rule):
                    self.note_not_understood(rule)
        for rule in self._passing:
            if could_matter(rule.key, rule.fields, self.targets(rule)):
                self.notes.add(
                    "The passing effect “{name}” was left out.",
                    "Der vorübergehende Effekt „{name}“ wurde weggelassen.",
                    name=rule.item.name,
                )
        if self._situational:
            self.notes.add(
                "What these give depends on the situation, and is the GM's to apply: {names}.",
                "Was Folgendes bewirkt, hängt von der Lage ab; das wendet die Spielleitung selbst an: {names}.",
                names=some(self._situational),
            )

    def _learn_options(self) -> None:
        """Adds the options that rules set: choices made, traits gained, and switches on Foundry's sheet."""
        lasting = self._lasting
        for rule in self.of("ChoiceSet"):
            if (option := rule.fields["rollOption"].text) and (selection := rule.fields["selection"].text):
                lasting.options[f"{option}:{selection}"] = True
                lasting.complete += (f"{option}:",)
        for rule in self.of("ActorTraits"):
            if self._surely(rule):
                for key, present in (("add", True), ("remove", False)):
                    lasting.options |= {f"self:trait:{trait}": present for trait in rule.fields[key].texts}
        for rule in self.of("RollOption"):
            fields, allowed = rule.fields, self._surely(rule)
            option, value = self._filled_if_known(rule, fields["option"].text), fields["value"].raw
            if option.startswith(("target:", "origin:")):
                continue
            if fields["toggleable"].raw and allowed is not False:
                facts, is_on = self._at_rest, bool(allowed) and (value is True or fields["alwaysActive"].raw is True)
            elif allowed is not None and not isinstance(value, str):
                facts, is_on = lasting, allowed and value is not False
            else:
                continue
            if is_on or facts is self._at_rest or ":" not in option:
                facts.options[option] = is_on or facts.options.get(option, False)
            if suboptions := [one.text for one in fields["suboptions"]]:
                facts.options[f"{option}:{fields['selection'].text or suboptions[0]}"] = is_on
                facts.complete += (f"{option}:",)

    def _surely(self, rule: Rule) -> Truth:
        try:
            return self._holds(rule, "predicate", ())
        except NotUnderstood:
            return None

    def _holds(self, rule: Rule, key: str, further: Iterable[Facts]) -> Truth:
        self._count_step()
        layers = (self._lasting, *further)

        def number(name: str) -> int | None:
            self._count_step()
            kind, _, rest = name.partition(":")
            if (path := f"{_NUMBERED_OPTIONS.get(kind)}.{rest.replace(':', '.')}") in self.base_values:
                return self.value_at(path)
            return next((facts.numbers[name] for facts in layers if name in facts.numbers), None)

        def truth(written: str) -> Truth:
            self._count_step()
            option = self._filled(rule, LooseJson(written).text)
            if known := [facts.options[option] for facts in layers if option in facts.options]:
                return any(known)
            name, _, last = option.rpartition(":")
            if re.fullmatch(r"-?[0-9]{1,4}", last) and (actual := number(name)) is not None:
                return actual == int(last)
            return False if any(option.startswith(facts.complete) for facts in layers) else None

        return holds(rule.fields[key].raw, truth, number)

    def _count_step(self) -> None:
        self._steps += 1
        if self._steps > _MAX_STEPS:
            raise _too_many()

    def targets(self, rule: Rule) -> list[str]:
        """Returns its selectors or its path. A placeholder that cannot be filled stays in."""
        if rule.key == "ActiveEffectLike":
            path = rule.fields["path"].text
            return [_plain_path(path if "{actor|" in path else self._filled_if_known(rule, path))]
        written = rule.fields["selector"].texts + rule.fields["selectors"].texts
        return [self._filled_if_known(rule, selector) for selector in written]

    def _filled_if_known(self, rule: Rule, text: str) -> str:
        try:
            return self._filled(rule, text)
        except NotUnderstood:
            return text

    def _filled(self, rule: Rule, text: str) -> str:
        return _PLACEHOLDER.sub(lambda match: str(self._look_up(rule, None, match[1].replace("|", "."))), text)

    def _real(self, rule: Rule, written: LooseJson, weapon: Facts | None) -> float:
        def number_at(path: str) -> float:
            if (real := LooseJson(self._look_up(rule, weapon, path)).real) is None:
                raise NotUnderstood
            return real

        if written["brackets"]:
            at = number_at(written["field"].text.replace("|", ".") or "actor.level")
            rows = (row for row in written["brackets"] if row["start"].whole <= at <= (row["end"].number or at))
            written = next((row["value"] for row in rows), LooseJson(0))
        if isinstance(written.raw, str) and len(written.raw) <= MAX_LENGTH:
            return calculate(self._filled(rule, written.raw), number_at)
        if isinstance(written.raw, int | float) and written.real is not None:
            return written.real
        raise NotUnderstood

    def _look_up(self, rule: Rule, weapon: Facts | None, reference: str) -> object:
        """Returns the number or text that a reference such as `actor.level` or `item.id` stands for."""
        self._count_step()
        owner, _, path = reference.partition(".")
        path, item = _plain_path(path), rule.item
        found: object = None
        if owner == "actor":
            found = self._changed_at(path, self.base_values.get(path, self._system[path].raw))
        elif owner == "rule":
            found = rule.fields[path].raw
        elif owner == "weapon" and weapon and path == "damage.dice":
            found = weapon.numbers.get("item:damage:dice:number")
        elif owner == "item" and path.startswith("flags.rulesSelections."):
            chosen = LooseJson(self._choices[item.id])[path.removeprefix("flags.rulesSelections.")]
            found = (chosen or item.flags[path.removeprefix("flags.")]).raw
        elif owner == "item":
            own = {"id": item.id, "_id": item.id, "slug": item.slug, "name": item.name}
            found = own.get(path, item.system["level.value" if path == "level" else path].raw)
        if isinstance(found, str):
            return LooseJson(found).text
        if isinstance(found, int | float) and (real := LooseJson(found).real) is not None:
            return real
        raise NotUnderstood

    def _changed_at(self, path: str, base: object) -> object:
        if path in self._changing:  # A rule that refers to the value it changes sees it as it is so far.
            return self._changing[path]
        rules = self.of("ActiveEffectLike", path) if path else []
        self._changing[path] = base
        for rule in rules:
            with self.reading(rule):
                if len(self._changing) > _MAX_NESTED_PATHS:
                    raise NotUnderstood
                if not self.applies(rule):
                    continue
                word = rule.fields["value"].raw
                if path.startswith("flags.") and isinstance(word, str) and re.fullmatch(r"[a-z][\w-]*", word):
                    self._changing[path] = word
                else:
                    self._changing[path] = self.changed(LooseJson(self._changing[path]).whole, rule)
        return self._changing.pop(path)


def _plain_path(path: str) -> str:
    """Returns a path without the parts that differ between Foundry's versions."""
    return re.sub(r"^(system|data)\.|(?<=^flags\.)(pf2e|sf2e|system)\.", "", path)


def _too_many() -> FileError:
    return FileError(
        Text(
            "This actor has more rule elements than can be worked out.",
            "Dieser Akteur hat mehr Regelelemente, als sich berechnen lassen.",
        )
    )
