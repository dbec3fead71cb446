"""Write the balance report, for every player count."""

from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.card_findings import card_findings
from fairdeck.analysis.criteria.findings import Finding, Tables, has_open_question, metric_findings, worst_first
from fairdeck.analysis.legacy import frame, legacy_study
from fairdeck.analysis.loading import load
from fairdeck.analysis.metrics.estimates import RISK, Estimate, as_columns, each_as_json
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import SeveralCounts
from fairdeck.analysis.playing import effects
from fairdeck.analysis.playing.effects import Effect
from fairdeck.analysis.playing.habits import habits
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.matches import Pairing, play_matches
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.playing.stalls import CAUSES, Stalls, study_stalls
from fairdeck.analysis.studies import check
from fairdeck.sim.bots.roster import AIMLESS, LADDER
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count
from fairdeck.sim.reading import read_toml
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.assumptions import assumptions

if TYPE_CHECKING:
    import pandas as pd

_SECOND_OPINIONS = ("child", "casual", "skilled")
_MOST_FURTHER_GAMES = 900_000
_MOST_FURTHER_TURNS = 150_000_000  # over all the player counts that have an open question
_LOOKS = 2  # at a question, when the report plays on
_SIDE_SHARE = 0.25  # of the main games, for the other tables and the yardsticks


@dataclass(frozen=True)
class Yardstick:
    """A game's length, luck and choice among casual bots."""

    label: str
    sample: Sample
    skill: Estimate | None
    child_wins: Estimate | None

    def estimates(self) -> dict[str, Estimate | None]:
        own = {name: self.sample.estimate(name) for name in ("mean_turns", "mean_minutes", "no_choice_rate")}
        return own | {"skill": self.skill, "child_wins": self.child_wins}


@dataclass(frozen=True)
class Balance:
    lab: Lab
    findings: list[Finding]
    by_bots: Tables
    stalls: dict[int, Stalls]
    removals: list[Effect]
    skill: dict[str, Estimate | None]  # by bot
    habits: list[str]
    yardsticks: list[Yardstick]  # this game first

    @property
    def samples(self) -> dict[int, Sample]:
        return dict(next(iter(self.by_bots.values())))

    @property
    def main(self) -> Sample:
        return self.samples[self.lab.request.main_players]

    def summary(self) -> dict[str, Any]:
        counts = [
            {"players": count, "games": sample.games, **each_as_json(sample.estimates())}
            | {"cards": {card: each_as_json(estimates) for card, estimates in sample.cards().items()}}
            | {"unfinished_causes": each_as_json({cause: self.stalls[count].share(cause) for cause in CAUSES})}
            for count, sample in self.samples.items()
        ]
        return {
            "findings": list(map(asdict, self.findings)),
            "player_counts": counts,
            "removals": [effect.summary() for effect in self.removals],
            "skill": each_as_json(self.skill),
            "yardsticks": [
                {"game": yardstick.label, **each_as_json(yardstick.estimates())} for yardstick in self.yardsticks
            ],
            "assumptions": [str(one.text) for one in assumptions(self.lab.request.game)],
            "seconds_per_turn": self.main.seconds_per_turn,
        }

    def tables(self) -> dict[str, "pd.DataFrame"]:
        samples = self.samples.items()
        return {
            "results": frame(
                {"bots": bots, "players": count, "games": sample.games, "metric": name, **as_columns(estimate)}
                for bots, table in self.by_bots.items()
                for count, sample in table.items()
                for name, estimate in sample.estimates().items()
                if estimate
            ),
            "findings": frame(map(asdict, self.findings)),
            "cards": frame(
                {"players": count, "card": card, "label": sample.setup.rules.label(card), "metric": name}
                | as_columns(value)
                for count, sample in samples
                for card, estimates in sample.cards().items()
                for name, value in estimates.items()
            ),
            "lengths": frame(
                {"players": count, "turns": turns, "games": games}
                for count, sample in samples
                for turns, games in enumerate(sample.tally["lengths"].tolist())
                if games
            ),
            "unfinished": frame(
                {
                    "players": count,
                    "cause": cause,
                    "games": len(stalls.games[cause]),
                    **as_columns(stalls.share(cause), "share"),
                }
                for count, stalls in self.stalls.items()
                for cause in CAUSES
            ),
            "removals": effects.effects_table(self.removals),
            "yardsticks": frame(
                {"game": yardstick.label, "metric": name, **as_columns(estimate)}
                for yardstick in self.yardsticks
                for name, estimate in yardstick.estimates().items()
            ),
        }


def _removals(lab: Lab, base: Setup, games: int) -> list[Effect]:
    request = replace(lab.request, games=games, precision=None)

    def without(card: str) -> Setup:
        return request.setup(base.rules.players, request.game.changed(settings={f"deck.{card}": 0}))

    changes = [effects.attempt(card, partial(without, card)) for card in base.rules.cards_in_deck]
    return effects.measure_changes(lab.asking(request), base, changes, "Taking cards out")[1]


def _yardsticks(lab: Lab, own: Sample, games: int) -> list[Yardstick]:
    names = read_toml(sources.shipped_folder() / "yardsticks.toml")["games"]
    others = [game for game in map(load, names) if game.argument != lab.request.game.argument]
    casual, seed = LADDER["casual"], lab.request.seed
    counts = [min(max(own.players, game.file.players.min), game.file.players.max) for game in others]
    setups = [Setup(game.rules(count), (casual,) * count, seed) for game, count in zip(others, counts, strict=True)]
    tallies = lab.runner.play([Job(setup, range(games), detailed=True) for setup in setups], "Playing familiar games")
    samples = [own, *(Sample(*played, own.seconds_per_turn) for played in zip(setups, tallies, strict=True))]
    yardsticks = []
    for label, sample in zip([lab.request.game.label, *(game.label for game in others)], samples, strict=True):
        pairs = [(casual, AIMLESS), (LADDER["child"], casual)] if sample.players > 1 else []
        matches = play_matches(lab, [Pairing(sample.setup.rules, *pair, games) for pair in pairs], "Weighing luck")
        skill, child_wins = (matches[0].skill, matches[1].win_rate()) if matches else (None, None)
        yardsticks.append(Yardstick(label, sample, skill, child_wins))
    return yardsticks


def _settled(lab: Lab, samples: list[Sample]) -> list[Sample]:
    """Unless the user chose the number of games, play on, once, where the default leaves a question open."""
    request = lab.request
    still_open = {sample.players: sample for sample in samples if has_open_question(sample, RISK / _LOOKS)}
    if request.games or request.precision or samples[0].setup.search_budget or not still_open:
        return samples
    turns = sum(sample.tally.total(Count.ALL_TURNS) / sample.games for sample in still_open.values())
    games = DEFAULT_GAMES + min(int(round(_MOST_FURTHER_TURNS / turns, -4)), _MOST_FURTHER_GAMES)
    return [
        replace(lab.extended(sample, games, "Settling"), looks=_LOOKS)
        if sample.players in still_open and games > sample.games
        else sample
        for sample in samples
    ]


def _play(lab: Lab, setups: list[Setup], refused: list[Finding]) -> Balance:
    request = lab.request
    played = list(lab.measure(setups, len(setups), DEFAULT_GAMES, "Playing", detailed=True))
    games = next(sample.games for sample in played if sample.players == request.main_players)
    side_games = max(int(games * _SIDE_SHARE), min(games, 1000))
    samples = {sample.players: sample for sample in tried_with_slips(lab, _settled(lab, played))}
    by_bots = {request.bot_names: samples}
    for name in _SECOND_OPINIONS:
        if name not in by_bots:
            tables = [replace(setup, bots=(LADDER[name],) * len(setup.bots)) for setup in setups]
            jobs = [Job(setup, range(side_games), detailed=True) for setup in tables]
            by_bots[name] = {
                sample.players: sample for sample in tried_with_slips(lab, lab.play(jobs, f"Playing {name} bots"))
            }
    main, usual, skilled = (by_bots[name][request.main_players] for name in (request.bot_names, "casual", "skilled"))
    rules = main.setup.rules
    rungs = [Pairing(rules, LADDER[name], AIMLESS, side_games) for name in _SECOND_OPINIONS]
    rungs = rungs if main.players > 1 else []
    studies = lab.runner.map(lambda sample: study_stalls(sample.setup, sample.tally.unfinished), samples.values())
    stalls = dict(zip(samples, studies, strict=True))

    def explain(sample: Sample) -> tuple[str, int]:
        is_studied = sample is samples[sample.players]
        studied = stalls[sample.players] if is_studied else study_stalls(sample.setup, sample.tally.unfinished)
        return studied.gist, studied.example

    dead = list(check.dead_faces([setup.rules for setup in setups]))
    found = [
        *refused,
        *dead,
        *metric_findings(request, by_bots, explain),
        *card_findings(request, by_bots, some_face_is_dead=bool(dead)),
    ]
    return Balance(
        lab,
        worst_first(found),
        by_bots,
        stalls,
        _removals(lab, main.setup, games),
        {match.pairing.bot.name: match.skill for match in play_matches(lab, rungs, "Weighing skill")},
        habits(skilled, usual) if rungs else [],
        _yardsticks(lab, usual, side_games),
    )


def plan_report(request: Request) -> Plan[Balance]:
    if len(request.bots) > 1 and not request.counts:  # a bot for each seat fixes the player count
        request = replace(request, counts=(request.game.player_count(len(request.bots)),))
    setups, refused = check.every_count(request)
    example = request.setup(request.main_players)
    games = first_guess(request, request.main_players, DEFAULT_GAMES)
    count = 3 * len(setups) + len(example.rules.file.cards)
    work = games * (4 * len(setups) + len(example.rules.file.cards))  # watched games are slower
    return Plan(request, example, count, work, lambda lab: _play(lab, setups, refused), trains=True)


STUDY = legacy_study("report", SeveralCounts, plan_report)
