"""Results as plain data, which is what `--json` prints."""

from typing import Any

from krallen.lab.caveats import caveats
from krallen.lab.levels import ERROR_RATE, level_of
from krallen.lab.simulation import Simulation, names_in
from krallen.lab.tally import FATES, RISKS, Share, Tally
from krallen.lab.verdict import Verdict
from krallen.words import Language


def summary(simulation: Simulation, tally: Tally, language: Language) -> dict[str, Any]:
    start = simulation.start()
    return {
        "fights": tally.fights,
        "wins": {side: tally.wins(side).times for side in simulation.bots},
        "draws": tally.wins(None).times,
        "attacks": tally.attacks,
        "seed": simulation.seed,
        "bots": simulation.bots,
        "party": simulation.party,
        "win_chances": {side: _share(tally.wins(side)) for side in simulation.bots},
        "rounds": {"mean": round(tally.mean_rounds, 3), "median": tally.rounds_at(0.5), "counts": tally.rounds},
        **outlook(tally),
        "creatures": {
            id: {"name": name, "side": start.creatures[id].side}
            | {fate: _share(tally.fate(id, fate)) for fate in FATES}
            for id, name in names_in(start).items()
        },
        "typical": tally.typical,
        "worst": tally.worst,
        "not_judged": [caveat.say(language) for caveat in caveats(simulation, tally)],
    }


def outlook(tally: Tally) -> dict[str, Any]:
    return {"level": level_of(tally), "risks": {risk: _share(tally.risk(risk)) for risk in RISKS}}


def verdict_summary(verdict: Verdict, language: Language) -> dict[str, Any]:
    ends = {"beginners": outlook(verdict.beginners), "skilled": outlook(verdict.skilled)}
    return {"words": verdict.headline.say(language), **ends}


def settled_summary(simulation: Simulation, tally: Tally, verdict: Verdict, language: Language) -> dict[str, Any]:
    """Returns a verdict that was played until it was settled. `tally` is that of the party's own bot."""
    return {
        "level": level_of(tally),
        "verdict": verdict_summary(verdict, language),
        "fights": {"beginners": verdict.beginners.fights, "skilled": verdict.skilled.fights},
        "error_rate": ERROR_RATE,
        "seed": simulation.seed,
        "bots": simulation.bots,
        "party": simulation.party,
        "not_judged": [caveat.say(language) for caveat in caveats(simulation, tally)],
    }


def _share(share: Share) -> dict[str, float]:
    low, high = share.interval
    return {"chance": round(share.chance, 6), "low": round(low, 6), "high": round(high, 6)}
