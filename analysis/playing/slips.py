"""Telling a game that stalls from bots that only repeat themselves, which people would not do for ever."""

from dataclasses import replace

from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.stopping import as_narrow_as
from fairdeck.sim.bots.roster import Bot
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup

RARE_SLIPS = 0.02
_MOST_GAMES = 25_000


def slipping(bot: Bot) -> Bot:
    if bot.traits.slips >= RARE_SLIPS:
        return bot
    return bot.with_traits(f"{bot.name}:slips={RARE_SLIPS}", {"slips": RARE_SLIPS})


def with_slips(setup: Setup) -> Setup:
    return replace(setup, bots=tuple(map(slipping, setup.bots)))


def _limit(sample: Sample) -> float:
    return sample.thresholds["unfinished_rate"]


def _slips_help(sample: Sample, again: Sample) -> bool:
    """Surely, and enough to change the story."""
    fall, left = again.minus(sample, "unfinished_rate"), again.estimate("unfinished_rate")
    return bool(
        fall
        and left
        and fall.high < 0
        and (again.judge(criterion("unfinished_rate")) != "over" or left.value < -fall.value)
    )


def _slips_may_help(sample: Sample, again: Sample) -> bool:
    before, left = sample.estimate("unfinished_rate"), again.estimate("unfinished_rate")
    return bool(before and left and left.low <= max(_limit(sample), before.high / 2))


def _games_to_try(sample: Sample) -> int:
    return min(sample.games, as_narrow_as(_MOST_GAMES) if sample.looks > 1 else _MOST_GAMES)


def _with_trial(sample: Sample, again: Sample) -> Sample:
    # Once they are at their most, later looks see the same games, and take no further risk.
    again = replace(again, looks=sample.looks if again.games == sample.games else min(sample.looks, 2))
    if _slips_help(sample, again):
        return replace(sample, slipping=again)
    return replace(sample, slips_may_help=again.games == sample.games and _slips_may_help(sample, again))


def tried_with_slips(lab: Lab, samples: list[Sample], *, quietly: bool = False) -> list[Sample]:
    """Where too many games are unfinished, the same bots play again with rare slips. See `Sample.slipping`."""
    doubtful = {
        n: Job(setup, range(_games_to_try(sample)), sample.detailed)
        for n, sample in enumerate(samples)
        if sample.unfinished_share > _limit(sample) and (setup := with_slips(sample.setup)) != sample.setup
    }
    title = None if quietly else Message("lab-slips")
    played = dict(zip(doubtful, lab.play(list(doubtful.values()), title), strict=True))
    return [_with_trial(sample, played[n]) if n in played else sample for n, sample in enumerate(samples)]
