"""Validate a game, and warn of dead cards and endless games."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.findings import Finding, judge_metric, worst_first
from fairdeck.analysis.criteria.idle import idle_settings
from fairdeck.analysis.figures import counted, listed, player_counts, with_interval
from fairdeck.analysis.legacy import frame, legacy_study
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import SeveralCounts
from fairdeck.analysis.playing.lab import Lab, Plan
from fairdeck.analysis.playing.repeat import figure_command, replay_command
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.slips import slips_note, tried_with_slips
from fairdeck.sim.errors import InputError
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.game import Game
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal

if TYPE_CHECKING:
    import pandas as pd

_DEFAULT_GAMES = 5_000
INVALID = "invalid"


@dataclass(frozen=True)
class Check:
    lab: Lab
    findings: list[Finding]

    @property
    def valid(self) -> bool:
        return all(finding.topic != INVALID for finding in self.findings)

    def summary(self) -> dict[str, Any]:
        return {"valid": self.valid, "findings": list(map(asdict, self.findings))}

    def tables(self) -> dict[str, "pd.DataFrame"]:
        return {"results": frame(map(asdict, self.findings))}


def every_count(request: Request) -> tuple[list[Setup], list[Finding]]:
    """A set-up for each player count asked for, or else for each that can be dealt, with reasons for the rest."""
    setups, refused = [], []
    for count in request.counts or request.game.file.players.counts:
        try:
            setups.append(request.setup(count))
        except InputError as error:
            if request.counts or len(request.bots) > 1 or count == request.main_players:
                raise
            refused.append(Finding("problem", f"It cannot be played with {player_counts([count])}. {error}", INVALID))
    return setups, refused


def dead_faces(tables: list[Rules]) -> Iterator[Finding]:
    counts: dict[tuple[str, str], list[int]] = defaultdict(list)
    for rules in tables:
        layable = dict(zip(rules.faces, reach_from_deal(program_for(rules), rules.copies).faces, strict=True))
        for card in rules.file.cards:
            printed = [face for face, copies in rules.faces_of(card) if copies]
            if dead := [face.label for face in printed if not layable[face]]:
                counts[card, rules.label(card) if len(dead) == len(printed) else listed(dead)].append(rules.players)
    for (card, what), players in counts.items():
        text = f"{what} can never be laid with {player_counts(players)}: it goes on no card that can come to be on top."
        yield Finding("problem", f"{text} Look at cards.{card}.match.", "dead card")


def _twin_faces(rules: Rules) -> Iterator[Finding]:
    """Nearly always a special card that was meant to replace a plain one."""
    seen: dict[frozenset[tuple[str, str]], str] = {}
    twins: dict[tuple[str, str], str] = {}
    for face, copies in zip(rules.faces, rules.copies, strict=True):
        if copies and len(face.attributes) > 1:
            first = seen.setdefault(frozenset(face.attributes), face.card)
            if first != face.card:
                twins.setdefault((first, face.card), face.selector)
    for (first, second), example in twins.items():
        text = f'The deck has {example} both as {first} and as {second}. If one replaces the other, use "others".'
        yield Finding("warning", text, "twin faces")


def _variants(game: Game, rules: Rules) -> Iterator[Finding]:
    plain = game.as_filed()
    for name in game.file.variants:
        try:
            if plain.changed([name]).rules(rules.players, playable=False) == plain.rules(rules.players, playable=False):
                yield Finding("warning", f"The variant {name} does nothing: it changes no rule.", "idle setting")
            plain.changed([name]).rules(rules.players)
        except InputError as error:
            yield Finding("problem", f"The variant {name} cannot be played. {error}", INVALID)


def _endings(request: Request, samples: list[Sample]) -> Iterator[Finding]:
    for sample in samples:
        players = player_counts([sample.players])
        if judge_metric(sample, "unfinished_rate") == "over":
            shown, limit = sample.judged, counted(sample.setup.rules.file.max_turns, "turn")
            rate = shown.estimate("unfinished_rate")
            seldom = rate is not None and rate.low > 0.5
            text = (
                f"{'Games seldom end' if seldom else 'Some games do not end'} with {players}: "
                f"{with_interval(rate, 'share')} do not end within {limit}."
            )
            yield Finding(
                "problem" if seldom else "warning",
                f"{text} {slips_note(sample)}" if sample.slipping else text,
                "unfinished_rate",
                figure_command(request, shown),
                replay_command(request, shown, shown.tally.unfinished[0]),
            )
        if (redeals := sample.estimate("redeal_rate")) and redeals.value:
            text = (
                f"With {players}, {with_interval(redeals, 'share')} of deals leave no opening card and are dealt again."
            )
            yield Finding("warning", text, "redeal_rate", figure_command(request, sample))


def _all_is_well(samples: list[Sample]) -> Finding:
    """Only what was tested: a card is proved dead or not, but never proved playable."""
    ending = "games end often enough"
    if any(judge_metric(sample, "unfinished_rate") == "unsure" for sample in samples):
        ending = "it takes more games to tell whether enough of them end"
    return Finding("fine", f"The file is valid, no card was found that can never be laid, and {ending}.", "valid")


def plan_check(request: Request) -> Plan[Check]:
    setups, refused = every_count(request)
    rules = request.game.rules(request.main_players)

    def play(lab: Lab) -> Check:
        found = [*refused, *_variants(request.game, rules)]
        found += dead_faces([setup.rules for setup in setups])
        found += [Finding("warning", str(text), "idle setting") for _, text in idle_settings(request.game, rules)]
        found += _twin_faces(rules)
        samples = tried_with_slips(lab, list(lab.measure(setups, len(setups), _DEFAULT_GAMES, "Trying the game")))
        return Check(lab, worst_first([*found, *_endings(request, samples)]) or [_all_is_well(samples)])

    return Plan(request, setups[0], len(setups), len(setups) * request.games_or(_DEFAULT_GAMES), play)


STUDY = legacy_study("check", SeveralCounts, plan_check, writes_by_default=False, names_idle_keys=True)
