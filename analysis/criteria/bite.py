"""How much of a game's character an edition keeps, and whether it has lost its bite."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from fairdeck.analysis.metrics.definitions import ATTACKS, CHARACTER
from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.metrics.metric import few_have_a_winner
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.rules import sources

# A fair amount of each figure, and plenty. With less, it is not what the game is about. More is an excess that no
# familiar game has, so an edition may give it up. docs/report.md says how they were set.
_AMOUNTS = {
    "attack_rate": (0.05, 0.2),
    "attack_cards_per_100": (10, 25),
    "lead_changes_per_100": (2, 10),
    "comeback_rate": (0.05, 0.35),
    "no_choice_rate": (0.1, 1),  # as the share of goes that do offer a choice
}
_CARDS_FOR_EACH_PLAYER = 7  # at a small table, this is plenty
_NOTICED = 0.9  # a figure is said to have fallen if the edition surely keeps less of it than this


@dataclass(frozen=True)
class Fall:
    """A figure of character that an edition has less of."""

    metric: str
    before: Estimate
    after: Estimate


def origin(game: Game, players: int) -> Game | None:
    """The game that it is an edition of: the first of its chain that can be played, with nothing laid over it."""
    for files, layer in enumerate(game.files, 1):
        first = game.as_filed(files)
        if files < len(game.files):
            name = Path(layer.source).stem
            first = replace(
                first, name=name, argument=name if layer.path in sources.shipped().values() else layer.source
            )
        with suppress(InputError):  # a base file need not be a whole game, nor one for this many
            first.rules(players)
            return first
    return None


def _amount(sample: Sample, metric: str, risk: float) -> Estimate | None:
    """Turned so that more is better."""
    if sample.players == 1 or not sample.detailed or few_have_a_winner(sample) or sample.is_too_cut_short_for(metric):
        return None
    found = sample.estimate(metric, risk)
    return found.scaled(-1, 1) if found and metric == "no_choice_rate" else found


def _shares(sample: Sample, original: Sample, metrics: tuple[str, ...], risk: float) -> dict[str, Estimate]:
    shares: dict[str, Estimate] = {}
    for metric in metrics:
        now, was, (fair, plenty) = _amount(sample, metric, risk), _amount(original, metric, risk), _AMOUNTS[metric]
        plenty = min(plenty, _CARDS_FOR_EACH_PLAYER * sample.players) if metric == ATTACKS[1] else plenty
        is_rare_attack = metric in ATTACKS[1:] and ATTACKS[0] not in shares  # then how hard it hits is beside the point
        if now and was and was.value >= fair and not is_rare_attack:
            # Each end against the other's far end, which errs wide whatever luck the two runs share.
            ends = zip(now, (was.value, was.high, max(was.low, fair)), strict=True)
            shares[metric] = Estimate(*(min(own, plenty) / min(whole, plenty) for own, whole in ends))
    return shares


def kept(sample: Sample, original: Sample, risk: float) -> dict[str, Estimate]:
    """For each figure of character that the original has a fair amount of, the edition's share of it; 1 is the same."""
    return _shares(sample, original, CHARACTER, risk)


def falls(sample: Sample, original: Sample) -> list[Fall]:
    fallen = [metric for metric, share in kept(sample, original, RISK).items() if share.high < _NOTICED]
    both = [(metric, original.estimate(metric), sample.estimate(metric)) for metric in fallen]
    return [Fall(metric, before, after) for metric, before, after in both if before and after]


def bite_kept(sample: Sample, original: Sample, risk: float) -> Estimate | None:
    """The geometric mean of the shares kept of how often players attack, and of the cards that this costs.

    More of one does not make up for less of the other. None if the original has no bite, or the games cannot say.
    """
    shares = _shares(sample, original, ATTACKS, risk).values()
    ends = (math.prod(min(share, 1) for share in end) ** (1 / len(ATTACKS)) for end in zip(*shares, strict=True))
    return Estimate(*ends) if shares else None
