"""Find the smallest edition whose report has no fault.

Ctrl-C keeps the best so far, and the same command goes on from there.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.criteria.survey import at_every_count, survey
from fairdeck.analysis.metrics.definitions import CARD_METRICS, CRITERIA
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import Keeping, SeveralCounts, option
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request, parse_count
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.analysis.tuning.changes import FixFacts
from fairdeck.analysis.tuning.fixing import TOTAL, Fixing
from fairdeck.analysis.tuning.levers import levers
from fairdeck.analysis.tuning.locks import Locks, card_called
from fairdeck.analysis.tuning.mending import Mending
from fairdeck.analysis.tuning.space import Space, deck_size
from fairdeck.analysis.tuning.targets import DEALS
from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import at
from fairdeck.sim.reading import visible
from fairdeck.sim.rules.values import as_list


@dataclass(frozen=True, kw_only=True)
class FixOptions(SeveralCounts, Keeping):
    accept: Iterable[str] | str | None = option(
        "Let this fault stand: a finding's topic or id. Repeatable.", "TOPIC", "list"
    )
    total: int | str | None = option("The deck has exactly this many cards. Default: as many as now.", "N")


def _accepted(game: Game, written: Iterable[str] | str | None) -> list[str]:
    """As ids, or as topics spelled like them."""
    of_cards = [
        finding_id(one.topic, card) for one in CRITERIA if one.metric in CARD_METRICS for card in game.file.cards
    ]
    known = [*(one.name for one in (*CRITERIA, *DEALS.criteria)), DEALS.name, *of_cards]
    by_spelling = {name.casefold(): name for name in known}
    names = [visible(str(name)).strip() for name in as_list(written or [])]
    for name in (name for name in names if finding_id(name).casefold() not in by_spelling):
        card = card_called(game, name.rpartition(":")[2])
        own = [one for one in known if one.endswith(f":{card}")] if card else known
        raise InputError(at("--accept", unknown("finding", name, own)))
    return [by_spelling[finding_id(name).casefold()] for name in names]


def plan(asked: Request, options: FixOptions) -> Plan[FixFacts]:
    request, setups, refused = at_every_count(asked)
    game, counts = request.game, [setup.rules.players for setup in setups]
    locks, accepted = Locks.of(game, options.keep), _accepted(game, options.accept)
    total = deck_size(game) if options.total is None else parse_count(options.total, TOTAL, 1, MAX_CARDS)
    # Limits that no deck can meet are refused before any game.
    Space(game, levers(game, counts, (), locks)).within(locks.allows, {TOTAL: total})

    def play(lab: Lab) -> Result[FixFacts]:
        figures = Figures()
        fixing = Fixing(Mending(lab, figures, survey(lab, figures, setups, refused), locks), accepted, total)
        if not fixing.is_sound:
            fixing.run()
        result = lab.result(
            "fix", figures, fixing.record(), keep=options.keep or None, accept=accepted, total=options.total and total
        )
        # That it was trained once is untrue here, but that it learned nothing is worth saying.
        making = replace(result.making, learned=False if result.making.learned is False else None)
        return replace(result, making=making, edition=lambda: lab.with_pace_fixed, interrupted=fixing.interrupted)

    games = first_guess(request, request.main_players, DEFAULT_GAMES) * len(setups)
    return Plan(request, request.setup(request.main_players), 100 * len(setups), 20 * games, play, trains=True)


STUDY = Study(FixOptions, plan, FixFacts)
