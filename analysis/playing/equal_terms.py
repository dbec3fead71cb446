"""Editions held to the base's limits and played by like bots, so that only their rules can set them apart."""

from collections.abc import Sequence
from dataclasses import replace

from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.metrics.thresholds import thresholds
from fairdeck.analysis.playing.effects import Effect
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.slips import with_slips
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.checked import Rules


def _limits(setup: Setup) -> dict[str, float]:
    file = setup.rules.file
    return {f"thresholds.{key}": value for key, value in thresholds(file).items()} | {"max_turns": file.max_turns}


def own_limits(setup: Setup, base: Setup) -> list[str]:
    """The keys of the limits in which it differs from the base."""
    usual = _limits(base)
    return [key for key, value in _limits(setup).items() if value != usual[key]]


def taking(key: str, setup: Setup, base: Setup) -> Setup:
    """With that key of the game file as the base has it."""
    file = setup.rules.file.model_copy(update={key: getattr(base.rules.file, key)})
    return replace(setup, rules=Rules(file, setup.rules.players))


def on_equal_terms(lab: Lab, base: Sample, effects: Sequence[Effect]) -> dict[str, Sample]:
    """By name, with "" for the base. They have its turn limit, and if any of them needs rare slips, all have them."""
    samples = {"": base} | {one.change.name: one.sample for one in effects if one.sample}
    needs_slips = any(sample.slipping for sample in samples.values())

    def job(sample: Sample) -> Job:
        setup = taking("max_turns", taking("thresholds", sample.setup, base.setup), base.setup)
        return Job(with_slips(setup) if needs_slips else setup, range(sample.games), detailed=True)

    jobs = {name: job(sample) for name, sample in samples.items()}
    played = [
        *samples.values(),
        *(side for one in effects if one.judged for side in (one.judged.base, one.judged.sample)),
    ]
    tallies = {(one.setup.key, one.games): one.tally for one in played if one.detailed}
    keys = {name: (one.setup.key, len(one.games)) for name, one in jobs.items()}
    lacking = {key: jobs[name] for name, key in keys.items() if key not in tallies}
    again = lab.play(list(lacking.values()), Message("compare-playing") if lacking else None)
    tallies |= {key: sample.tally for key, sample in zip(lacking, again, strict=True)}
    return {name: samples[name].with_games(jobs[name].setup, tallies[key]) for name, key in keys.items()}
