"""Telling a game that stalls from bots that only repeat themselves, which people would not do for ever."""

from dataclasses import replace

from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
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


def tried_with_slips(lab: Lab, samples: list[Sample], *, quietly: bool = False) -> list[Sample]:
    """Where too many games are unfinished, the same bots play again with rare slips. See `Sample.slipping`."""
    doubtful = {
        n: Job(setup, range(min(sample.games, _MOST_GAMES)), sample.detailed)
        for n, sample in enumerate(samples)
        if sample.unfinished_share > _limit(sample) and (setup := with_slips(sample.setup)) != sample.setup
    }
    title = Message("lab-slips") if doubtful and not quietly else None
    played = dict(zip(doubtful, lab.play(list(doubtful.values()), title), strict=True))
    return [
        replace(sample, slipping=played[n]) if n in played and _slips_help(sample, played[n]) else sample
        for n, sample in enumerate(samples)
    ]
